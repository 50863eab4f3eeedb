// One binary for every processor. All files are built for the plain one; a hot path is a template on Plain or Avx2,
// and is entered through that type's enter(), which compiles it again with the wider instructions.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#define SETTE_HAS_AVX2 1
#define SETTE_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#endif

// For the hot functions below enter(): clang flattens one level only, and would leave the rest plain.
#define SETTE_INLINE [[gnu::always_inline]] inline

namespace sette {

enum class CpuChoice : std::uint8_t { Auto, Plain };

struct Plain {
  // Never inlined, so that a hot path can recurse through it.
  template <class Work>
  [[gnu::flatten, gnu::noinline]] static auto enter(const Work& work) {
    return work();
  }

  // The index of the set bit that has `n` set bits below it.
  static int nth_bit(std::uint64_t bits, unsigned n) {
    for (; n > 0; --n) bits &= bits - 1;
    return std::countr_zero(bits);
  }

  // Gathers one bit from each of 64 bytes.
  static std::uint64_t bit_plane(const void* bytes, int bit) {
    std::uint64_t plane = 0;
    for (std::size_t first = 0; first < 64; first += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const std::byte*>(bytes) + first, sizeof word);
      if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
      plane |= (((word >> bit) & 0x0101010101010101) * 0x0102040810204080) >> 56 << first;
    }
    return plane;
  }
};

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
};
#endif

// Calls `work` with the fastest of the types above that the processor and the choice allow.
template <class Work>
auto with_cpu([[maybe_unused]] CpuChoice choice, const Work& work) {
#ifdef SETTE_HAS_AVX2
  if (choice == CpuChoice::Auto && Avx2::available()) return work(Avx2{});
#endif
  return work(Plain{});
}

}  // namespace sette
