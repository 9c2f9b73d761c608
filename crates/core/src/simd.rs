//! The choice of vector instructions, for kernels written over `fearless_simd`.
//!
//! A kernel is compiled for the vectors that every processor of the target has, and on x86-64 for
//! AVX2 too. The other levels of `fearless_simd` would double the build and gain little.

#[cfg(target_arch = "x86_64")]
pub mod x86;

use fearless_simd::Simd;

/// Work that is compiled once for each kind of vector.
pub trait Job {
    /// What it gives.
    type Output;

    /// Does the work. Only what is inlined into this gets the instructions of `simd`, so mark it
    /// and the kernels below it `#[inline(always)]`.
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// Does `job` with the best vectors that the processor has.
#[inline]
pub fn vectorized<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = x86::avx2() {
        return avx2.vectorize(
            #[inline(always)]
            || job.run(avx2),
        );
    }
    job.run(baseline_vectors())
}

/// The vectors that need no detecting: SSE2, NEON, simd128, or else plain arrays.
#[inline(always)]
#[allow(clippy::unnecessary_literal_unwrap, reason = "only plain arrays come as a literal")]
pub fn baseline_vectors() -> impl Simd {
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    let vectors = fearless_simd::Level::baseline().as_sse2();
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    let vectors = fearless_simd::Level::baseline().as_neon();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    let vectors = fearless_simd::Level::baseline().as_wasm_simd128();
    #[cfg(not(any(
        all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    let vectors = Some(fearless_simd::Fallback::new());
    vectors.unwrap_or_else(|| unreachable!("the target has these vectors"))
}

/// Whether one instruction looks up 16 bytes in a table of 16. SSE2 and plain arrays take a byte at
/// a time, so a kernel that lives on such look-ups needs another form for them.
#[inline(always)]
pub fn has_byte_shuffle(simd: impl Simd) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return cfg!(target_endian = "little") && !simd.level().is_fallback();
}
