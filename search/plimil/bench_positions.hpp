#pragma once

#include <array>

#include "search/searcher.hpp"

namespace sette::plimil {

// Openings and middle games from self-play, as the side to move knows them.
inline constexpr std::array kBenchPositions{
    search::BenchPosition{"plimil",
                          "a4=sBNR,a5=lNBB,b2=lNBR,b3=lRBN,b4=sBNN,c2=sBRN,c3=lRBB,c4=sBRN,d1=sBNB,d2=lBBN,d3=sBNB,e1=l"
                          "NBB ?"},
    search::BenchPosition{"plimil",
                          "? d8=lBRB,e6=sRNB,e7=lNRN,e8=sRRN,f5=sRNR,f6=sRRN,f7=lNRN,g5=lNRR,g6=sRRR,g7=sRNN,h4=lBRN,h5"
                          "=lBRB b4d6:lB d8b6:lR e1e3:lB f5d5:sR b3b5:sB g6e4:sR b5c6x:sBsR e4d4x:sRlB b2b4:lB"},
    search::BenchPosition{"plimil",
                          "a4=lNBB,a5=lRBR,b2=lNBN,b3=sBRN,b4=lRBB,c2=sBNB,c3=sBNB,c4=sBRB,d1=lNBN,d2=sBNB,d3=sBRN,e1=l"
                          "NBN ? e1e3:lB h4f4:lR a5c5:lB e8c6:sR c4d5x:sBsR f6d4:lR c5c7:lB d4c4x:lRsN c3d3x:sBsN "
                          "b5c5x:sR b4d4:lB f7f6cw:lR c2c3cw:sB e4e5ccw:sR c3c4cw:sB e7f7ccw:lR d2c3cw:sB e6e8:sR "
                          "c3c2ccw:sB f4g3cw:lR"},
    search::BenchPosition{"plimil",
                          "? d8=lRRN,e6=sRNN,e7=sRNB,e8=lRRN,f5=sRRB,f6=lBRN,f7=sRNN,g5=sRRN,g6=lRRR,g7=lBRB,h4=lNRN,h5"
                          "=sRBN d2f4:lB f5e5x:sRlB c2e2:lB g5g3:sR b2d2:lB h5f5:sR e2g4:sB g3e3:lR c4d4x:sBlR h4f2:lR "
                          "e1e3:lB e6c4:sR d6e6x:lBsN g6g5ccw:lR e6f5cw:sB d8c7ccw:lR d1e1cw:lB c7c6ccw:lR d3e2cw:sB "
                          "e7e6cw:sR d7d6x:sB e5e4x:lRsN g4f5x:sBsR c5e5:lR d4d5cw:lB c6c7cw:sR f5g4ccw:sB f2g3cw:lR "
                          "g4h4ccw:sB c7d7cw:lR e3f2ccw:lB e6e7cw:sR d5d4ccw:sB d7d8cw:sR d4e3ccw:lB"},
    search::BenchPosition{"plimil10",
                          "? d8=lRRR,e6=lNRN,e7=lBRN,e8=lBRR,f5=sRNR,f6=sRNN,f7=sRBR,g5=sRNN,g6=sRNB,g7=lBRR,h4=lBRN,h5"
                          "=lNRN a5c5:lB d8d6:lR c3e5:lB"},
    search::BenchPosition{"plimil10",
                          "a4=sBBN,a5=lNBB,b2=sBRR,b3=lNBN,b4=lNBN,c2=lRBB,c3=sBRN,c4=sBBR,d1=lNBN,d2=lBBB,d3=sBNN,e1=l"
                          "NBR ? e1g3:lB f5d5:lR d3e4x:sBsR e6d5x:sRsN d2e2cw:lB e7e6ccw:sR d1e1cw:lB f3f2cw:sR "
                          "e1d1ccw:lB d5d4cw:sR c6c7x:sNlR d4d5cw:lR c4d4cw:sB e8c6:sR d4e4x:lBsR f3e3ccw:sR d1e1cw:lB "
                          "e3d3x:sRsB e4f5x:sBsN g5f4ccw:lR f5g5cw:lB f6f5ccw:lR c4d4cw:sB f2e2ccw:lR d4e4cw:lB "
                          "d3d2ccw:sR"},
};

}  // namespace sette::plimil
