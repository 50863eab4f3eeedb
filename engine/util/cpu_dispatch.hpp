// Run-time dispatch: the vector twins of Plain, and the choice among them.
#pragma once

#include "engine/util/cpu.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#define SETTE_HAS_AVX2 1
#define SETTE_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt,prfchw")]]  // Haswell ignores prefetchw
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define SETTE_HAS_SIMD128 1
#endif

namespace sette {

#ifdef SETTE_HAS_AVX2
struct Avx2 {
  static bool available() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
  }

  template <class Work>
  SETTE_AVX2 [[gnu::flatten, gnu::noinline]] static auto enter(const Work& work) {
    return work();
  }

  SETTE_AVX2 static int nth_bit(std::uint64_t bits, unsigned n) {
    return std::countr_zero(static_cast<std::uint64_t>(_pdep_u64(std::uint64_t{1} << n, bits)));
  }

  SETTE_AVX2 static std::uint64_t bit_plane(const void* bytes, int bit) {
    const auto* halves = static_cast<const __m256i*>(bytes);
    const int low = _mm256_movemask_epi8(_mm256_slli_epi16(_mm256_loadu_si256(halves), 7 - bit));
    const int high = _mm256_movemask_epi8(_mm256_slli_epi16(_mm256_loadu_si256(halves + 1), 7 - bit));
    return static_cast<std::uint32_t>(low) | (static_cast<std::uint64_t>(high) << 32);
  }

  SETTE_AVX2 static std::uint64_t differing_bytes(const std::uint64_t* one, const std::uint64_t* other) {
    std::uint64_t same = 0;
    for (std::size_t half = 0; half < 2; ++half) {
      const __m256i equal = _mm256_cmpeq_epi8(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(one) + half),
                                              _mm256_loadu_si256(reinterpret_cast<const __m256i*>(other) + half));
      same |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(equal))} << (32 * half);
    }
    return ~same;
  }
};
#endif

#ifdef SETTE_HAS_SIMD128
// WebAssembly's vectors. A module that has them loads only where they are available.
struct Simd128 : Plain {
  static std::uint64_t bit_plane(const void* bytes, int bit) {
    const auto* quarters = static_cast<const v128_t*>(bytes);
    return top_bits([&](int i) { return wasm_i16x8_shl(wasm_v128_load(quarters + i), 7 - bit); });
  }

  static std::uint64_t differing_bytes(const std::uint64_t* one, const std::uint64_t* other) {
    return ~top_bits(
        [&](int i) { return wasm_i8x16_eq(wasm_v128_load(one + (2 * i)), wasm_v128_load(other + (2 * i))); });
  }

 private:
  SETTE_INLINE static std::uint64_t top_bits(const auto& quarter) {
    std::uint64_t bits = 0;
    for (int i = 0; i < 4; ++i) bits |= std::uint64_t{wasm_i8x16_bitmask(quarter(i))} << (16 * i);
    return bits;
  }
};
#endif

// Calls `work` with the fastest of the types above that the processor and the choice allow.
template <class Work>
auto with_cpu([[maybe_unused]] CpuChoice choice, const Work& work) {
#ifdef SETTE_HAS_AVX2
  if (choice != CpuChoice::Plain && Avx2::available()) return work(Avx2{});
#elif defined(SETTE_HAS_SIMD128)
  if (choice != CpuChoice::Plain) return work(Simd128{});
#endif
  return work(Plain{});
}

}  // namespace sette
