"""Playing games in batches on Dask. The binary still schedules, referees and counts them."""
