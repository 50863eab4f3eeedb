// Finds the edge with the highest upper confidence bound. All paths round every step alike, and so choose the same.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "engine/util/cpu_dispatch.hpp"

namespace sette::search {

using Prior = std::uint16_t;
inline constexpr float kWholePrior = 65'000;  // with room for the 1 that is added to each, so that none is starved

#ifdef SETTE_HAS_SIMD128
using Floats [[gnu::vector_size(16)]] = float;
#endif

// (sum + spread·√visits) / visits
struct UctBound {
  float spread;

  [[nodiscard]] float of(unsigned /*edge*/, float sum, float visits) const {
    return (sum + (spread * std::sqrt(visits))) / visits;
  }
#ifdef SETTE_HAS_AVX2
  SETTE_AVX2 [[nodiscard]] __m256 of(unsigned /*first_edge*/, __m256 sums, __m256 visits) const {
    return (sums + (_mm256_set1_ps(spread) * _mm256_sqrt_ps(visits))) / visits;
  }
#elif defined(SETTE_HAS_SIMD128)
  [[nodiscard]] Floats of(unsigned /*first_edge*/, Floats sums, Floats visits) const {
    return (sums + (spread * Floats(wasm_f32x4_sqrt(v128_t(visits))))) / visits;
  }
#endif
};

// (sum + fpu + spread·prior) / (visits + 1): each edge starts with one imagined visit, at the first-play urgency.
struct PuctBound {
  float spread;
  float fpu;
  const Prior* priors;

  [[nodiscard]] float of(unsigned edge, float sum, float visits) const {
    return (sum + fpu + (spread * static_cast<float>(priors[edge]))) / (visits + 1);
  }
#ifdef SETTE_HAS_AVX2
  SETTE_AVX2 [[nodiscard]] __m256 of(unsigned first_edge, __m256 sums, __m256 visits) const {
    const __m128i narrow = _mm_loadu_si128(reinterpret_cast<const __m128i*>(priors + first_edge));
    const __m256 wide = _mm256_cvtepi32_ps(_mm256_cvtepu16_epi32(narrow));
    return (sums + _mm256_set1_ps(fpu) + (_mm256_set1_ps(spread) * wide)) / (visits + _mm256_set1_ps(1));
  }
#elif defined(SETTE_HAS_SIMD128)
  [[nodiscard]] Floats of(unsigned first_edge, Floats sums, Floats visits) const {
    const auto wide = Floats(wasm_f32x4_convert_i32x4(wasm_u32x4_load16x4(priors + first_edge)));
    return (sums + fpu + (spread * wide)) / (visits + 1);
  }
#endif
};

// The bits of a positive float sort as integers do. An edge's index takes the place of the lowest ones,
// inverted so that a tie goes to the first, and then one maximum finds the edge.
inline constexpr std::int32_t kEdgeIndexMask = 511;

// The vector path reads whole groups of this many edges, and ignores those past the last.
inline constexpr unsigned kEdgeGroup = 8;

template <class Bound>
unsigned highest_bound(Plain /*cpu*/, const std::int64_t* sums, const std::int32_t* visits, unsigned size,
                       const Bound& rule) {
  std::int32_t best = 0;
  for (unsigned i = 0; i < size; ++i) {
    const float bound = rule.of(i, static_cast<float>(sums[i]), static_cast<float>(visits[i]));
    best = std::max(best, (std::bit_cast<std::int32_t>(bound) | kEdgeIndexMask) - static_cast<std::int32_t>(i));
  }
  return static_cast<unsigned>(~best & kEdgeIndexMask);
}

// The last of the highest priors from `first` on.
inline unsigned highest_prior(Plain /*cpu*/, const Prior* priors, unsigned first, unsigned size) {
  unsigned best = 0;
  for (unsigned i = first; i < size; ++i) best = std::max(best, (unsigned{priors[i]} * (kEdgeIndexMask + 1)) | i);
  return best & kEdgeIndexMask;
}

#ifdef SETTE_HAS_AVX2
SETTE_AVX2 inline std::int32_t highest_lane(__m256i lanes) {
  __m128i top = _mm_max_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  top = _mm_max_epi32(top, _mm_shuffle_epi32(top, 0b01001110));
  return _mm_cvtsi128_si32(_mm_max_epi32(top, _mm_shuffle_epi32(top, 0b10110001)));
}

SETTE_AVX2 inline unsigned highest_prior(Avx2 /*cpu*/, const Prior* priors, unsigned first, unsigned size) {
  const __m256i end = _mm256_set1_epi32(static_cast<int>(size));
  __m256i best = _mm256_setzero_si256();
  for (unsigned i = first; i < size; i += kEdgeGroup) {
    const __m256i indices =
        _mm256_add_epi32(_mm256_set1_epi32(static_cast<int>(i)), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    const __m256i wide = _mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(priors + i)));
    const __m256i tagged = _mm256_slli_epi32(wide, std::popcount(unsigned{kEdgeIndexMask})) | indices;
    best = _mm256_max_epi32(best, tagged & _mm256_cmpgt_epi32(end, indices));
  }
  return static_cast<unsigned>(highest_lane(best) & kEdgeIndexMask);
}

template <class Bound>
SETTE_AVX2 unsigned highest_bound(Avx2 /*cpu*/, const std::int64_t* sums, const std::int32_t* visits, unsigned size,
                                  const Bound& rule) {
  // AVX2 cannot convert 64-bit integers, but one below 2^52 is the mantissa of the double 2^52 + itself.
  const __m256d two_to_52 = _mm256_set1_pd(0x1p52);
  const __m256i end = _mm256_set1_epi32(static_cast<int>(size));
  __m256i indices = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  __m256i best = _mm256_setzero_si256();
  for (unsigned i = 0; i < size; i += kEdgeGroup) {
    const __m256d low = _mm256_or_pd(_mm256_loadu_pd(reinterpret_cast<const double*>(sums + i)), two_to_52);
    const __m256d high = _mm256_or_pd(_mm256_loadu_pd(reinterpret_cast<const double*>(sums + i + 4)), two_to_52);
    const __m256 sum = _mm256_set_m128(_mm256_cvtpd_ps(high - two_to_52), _mm256_cvtpd_ps(low - two_to_52));
    const __m256i wanted = _mm256_cmpgt_epi32(end, indices);
    const __m256 count = _mm256_cvtepi32_ps(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(visits + i)));
    const __m256 bound = rule.of(i, sum, count);
    const __m256i tagged = _mm256_sub_epi32(_mm256_castps_si256(bound) | _mm256_set1_epi32(kEdgeIndexMask), indices);
    best = _mm256_max_epi32(best, tagged & wanted);
    indices = _mm256_add_epi32(indices, _mm256_set1_epi32(kEdgeGroup));
  }
  return static_cast<unsigned>(~highest_lane(best) & kEdgeIndexMask);
}
#endif

#ifdef SETTE_HAS_SIMD128
// The highest of what `four_from(edge, indices)` gives for the edges from `first` on.
SETTE_INLINE std::int32_t highest_of(unsigned first, unsigned size, const auto& four_from) {
  v128_t best{};
  for (unsigned i = first; i < size; i += 4) {
    const v128_t indices = v128_t{0, 1, 2, 3} + static_cast<int>(i);
    best = wasm_i32x4_max(best, four_from(i, indices) & (indices < static_cast<int>(size)));
  }
  best = wasm_i32x4_max(best, wasm_i32x4_shuffle(best, best, 2, 3, 0, 1));
  return std::max(best[0], best[1]);
}

inline unsigned highest_prior(Simd128 /*cpu*/, const Prior* priors, unsigned first, unsigned size) {
  return kEdgeIndexMask & highest_of(first, size, [&](unsigned edge, v128_t indices) {
           return (wasm_u32x4_load16x4(priors + edge) * (kEdgeIndexMask + 1)) | indices;
         });
}

template <class Bound>
unsigned highest_bound(Simd128 /*cpu*/, const std::int64_t* sums, const std::int32_t* visits, unsigned size,
                       const Bound& rule) {
  // They are converted as for AVX2.
  const auto two_sums = [&](unsigned edge) {
    const v128_t two_to_52 = wasm_f64x2_const_splat(0x1p52);
    return wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(wasm_v128_load(sums + edge) | two_to_52, two_to_52));
  };
  return kEdgeIndexMask & ~highest_of(0, size, [&](unsigned edge, v128_t indices) {
           const auto sum = Floats(wasm_i64x2_shuffle(two_sums(edge), two_sums(edge + 2), 0, 2));
           const auto count = Floats(wasm_f32x4_convert_i32x4(wasm_v128_load(visits + edge)));
           return (v128_t(rule.of(edge, sum, count)) | kEdgeIndexMask) - indices;
         });
}
#endif

}  // namespace sette::search
