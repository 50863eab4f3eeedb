// The vector layer. Kernels are written once with the compilers' generic vectors, and each instruction set adds only
// its width and the two operations that those lack. All give the same bits.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "engine/util/cpu_dispatch.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#define SETTE_AVX_VNNI [[gnu::target("avx2,bmi,bmi2,popcnt,prfchw,avxvnni")]]
#define SETTE_AVX512 \
  [[gnu::target(     \
      "avx2,bmi,bmi2,popcnt,prfchw,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi2,avx512vnni,avx512vpopcntdq")]]
#elif defined(__aarch64__)
#include <arm_neon.h>
#define SETTE_HAS_NEON 1
#endif

namespace sette::search {

template <class Lane, std::size_t Bytes>
struct VectorOf {
  using Type [[gnu::vector_size(Bytes)]] = Lane;
};

// The vectors of one width. Their lanes are unsigned, so that sums may wrap round.
template <std::size_t Bytes>
struct Vectors {
  using Shorts = typename VectorOf<std::uint16_t, Bytes>::Type;
  using Ints = typename VectorOf<std::uint32_t, Bytes>::Type;
  using Words = typename VectorOf<std::uint64_t, Bytes>::Type;
  static constexpr std::size_t kShorts = Bytes / sizeof(std::uint16_t);
};

// `multiply_add` multiplies signed 16-bit lanes, and adds each pair of products to a 32-bit lane. `count_bits` replaces
// each word by its number of set bits. They take references, since code for the plain processor calls them.
template <class Cpu>
struct Simd;

template <>
struct Simd<Plain> : Vectors<16> {
  using Words = std::uint64_t;  // the oldest vector units cannot shift each lane by its own count
  static constexpr std::string_view kName = "plain";

  static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    using Signed = VectorOf<std::int32_t, sizeof(Ints)>::Type;
    const auto high = [](Ints pairs) { return std::bit_cast<Ints>(std::bit_cast<Signed>(pairs) >> 16); };
    const auto left = std::bit_cast<Ints>(one);
    const auto right = std::bit_cast<Ints>(other);
    sums += (high(left) * high(right)) + (high(left << 16) * high(right << 16));
  }
  static void count_bits(Words& words) { words = static_cast<Words>(std::popcount(words)); }
};

#ifdef SETTE_HAS_AVX2
template <>
struct Simd<Avx2> : Vectors<32> {
  static constexpr std::string_view kName = "avx2";

  SETTE_AVX2 static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    sums += reinterpret_cast<Ints>(_mm256_madd_epi16(reinterpret_cast<__m256i>(one), reinterpret_cast<__m256i>(other)));
  }

  // Each nibble looks up its count, and each word's bytes are then added.
  SETTE_AVX2 static void count_bits(Words& words) {
    constexpr std::uint64_t kNibbles = 0x0F0F0F0F0F0F0F0F;
    const __m256i table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i low = _mm256_shuffle_epi8(table, reinterpret_cast<__m256i>(words & kNibbles));
    const __m256i high = _mm256_shuffle_epi8(table, reinterpret_cast<__m256i>((words >> 4) & kNibbles));
    words = reinterpret_cast<Words>(_mm256_sad_epu8(low + high, _mm256_setzero_si256()));
  }
};

struct AvxVnni : Avx2 {
  static bool available() {
    // Older compilers' __builtin_cpu_supports does not know it, and cpuid is slow in a virtual machine.
    static const bool kPresent = [] {
      unsigned features = 0;
      unsigned unused = 0;
      return __get_cpuid_count(7, 1, &features, &unused, &unused, &unused) != 0 && (features & bit_AVXVNNI) != 0;
    }();
    return kPresent && Avx2::available();
  }

  template <class Work>
  SETTE_AVX_VNNI [[gnu::flatten, gnu::noinline]] static auto enter(const Work& work) {
    return work();
  }
};

template <>
struct Simd<AvxVnni> : Simd<Avx2> {
  static constexpr std::string_view kName = "avxvnni";

  SETTE_AVX_VNNI static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    sums = reinterpret_cast<Ints>(_mm256_dpwssd_avx_epi32(
        reinterpret_cast<__m256i>(sums), reinterpret_cast<__m256i>(one), reinterpret_cast<__m256i>(other)));
  }
};

// As Ice Lake and Zen 4 have it. Earlier processors with AVX-512 slow their clocks for it, and get AVX2.
struct Avx512 : Avx2 {
  static bool available() {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vpopcntdq") && Avx2::available();
  }

  template <class Work>
  SETTE_AVX512 [[gnu::flatten, gnu::noinline]] static auto enter(const Work& work) {
    return work();
  }

  SETTE_AVX512 static std::uint64_t bit_plane(const void* bytes, int bit) {
    return _mm512_test_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8(static_cast<char>(1 << bit)));
  }
};

template <>
struct Simd<Avx512> : Vectors<64> {
  static constexpr std::string_view kName = "avx512";

  SETTE_AVX512 static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    sums = reinterpret_cast<Ints>(_mm512_dpwssd_epi32(reinterpret_cast<__m512i>(sums), reinterpret_cast<__m512i>(one),
                                                      reinterpret_cast<__m512i>(other)));
  }
  SETTE_AVX512 static void count_bits(Words& words) {
    words = reinterpret_cast<Words>(_mm512_popcnt_epi64(reinterpret_cast<__m512i>(words)));
  }
};
#endif

#ifdef SETTE_HAS_NEON
// Every 64-bit Arm processor has it.
struct Neon : Plain {};

template <>
struct Simd<Neon> : Vectors<16> {
  static constexpr std::string_view kName = "neon";

  static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    const auto left = std::bit_cast<int16x8_t>(one);
    const auto right = std::bit_cast<int16x8_t>(other);
    const int32x4_t low = vmull_s16(vget_low_s16(left), vget_low_s16(right));
    sums += std::bit_cast<Ints>(vpaddq_s32(low, vmull_high_s16(left, right)));
  }
  static void count_bits(Words& words) {
    words = std::bit_cast<Words>(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(std::bit_cast<uint8x16_t>(words))))));
  }
};
#endif

#ifdef SETTE_HAS_SIMD128
template <>
struct Simd<Simd128> : Simd<Plain> {
  static constexpr std::string_view kName = "simd128";

  static void multiply_add(Ints& sums, const Shorts& one, const Shorts& other) {
    sums += std::bit_cast<Ints>(wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(one), std::bit_cast<v128_t>(other)));
  }
};
#endif

template <class Vector, class Lane>
SETTE_INLINE Vector load(const Lane* lanes) {
  Vector vector;
  std::memcpy(&vector, lanes, sizeof vector);
  return vector;
}

template <class Vector, class Lane>
SETTE_INLINE void store(const Vector& vector, Lane* lanes) {
  std::memcpy(lanes, &vector, sizeof vector);
}

// Like with_cpu(), with every instruction set. It is for the network, where they differ enough to be worth compiling.
template <class Work>
auto with_simd([[maybe_unused]] CpuChoice choice, const Work& work) {
#ifdef SETTE_HAS_AVX2
  const CpuChoice widest = choice == CpuChoice::Auto ? CpuChoice::Avx512 : choice;
  if (widest >= CpuChoice::Avx512 && Avx512::available()) return work(Avx512{});
  if (widest >= CpuChoice::AvxVnni && AvxVnni::available()) return work(AvxVnni{});
#elif defined(SETTE_HAS_NEON)
  if (choice != CpuChoice::Plain) return work(Neon{});
#endif
  return with_cpu(choice, work);
}

}  // namespace sette::search
