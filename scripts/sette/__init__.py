"""Scripts around the Sette engine. The rules, the features and the statistics all stay in its binary."""
