// What __builtin_cpu_supports reads. Zig's runtime library lacks it, so this fills in the features that Sette asks for,
// at the bits that libgcc and compiler-rt give them. Any other reads as absent.
#include <cpuid.h>

struct {
  unsigned vendor, type, subtype, features;
} __cpu_model;
unsigned __cpu_features2[3];

enum { kPopcnt = 2, kAvx2 = 10, kBmi = 16, kBmi2 = 17 };
enum { kAvx512Vl = 20, kAvx512Bw = 21, kAvx512Dq = 22, kAvx512Popcnt = 30, kAvx512Vbmi2 = 31, kAvx512Vnni = 34 };

static void note(int feature, unsigned present) {
  if (present) *(feature < 32 ? &__cpu_model.features : __cpu_features2) |= 1U << (feature % 32);
}

// Whether the operating system saves all these sets of registers.
static int saves(unsigned sets) {
  unsigned low, high;
  __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return (low & sets) == sets;
}

__attribute__((constructor(101))) static void detect_features(void) {
  enum { kAvxRegisters = 0x06, kAvx512Registers = 0xE6 };
  unsigned eax, ebx, ecx, edx;
  __cpuid(1, eax, ebx, ecx, edx);
  note(kPopcnt, ecx & bit_POPCNT);
  const int has_avx = (ecx & bit_AVX) && (ecx & bit_OSXSAVE) && saves(kAvxRegisters);
  if (!__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) return;
  note(kBmi, ebx & bit_BMI);
  note(kBmi2, ebx & bit_BMI2);
  if (!has_avx) return;
  note(kAvx2, ebx & bit_AVX2);
  if (!(ebx & bit_AVX512F) || !saves(kAvx512Registers)) return;
  note(kAvx512Vl, ebx & bit_AVX512VL);
  note(kAvx512Bw, ebx & bit_AVX512BW);
  note(kAvx512Dq, ebx & bit_AVX512DQ);
  note(kAvx512Popcnt, ecx & bit_AVX512VPOPCNTDQ);
  note(kAvx512Vbmi2, ecx & bit_AVX512VBMI2);
  note(kAvx512Vnni, ecx & bit_AVX512VNNI);
}
