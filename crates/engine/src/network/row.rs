//! A value for each unit of the first layer, and the arithmetic that the network spends its time in.

pub use self::implementation::Row;

/// The units of the first layer.
pub const FIRST: usize = 64;

/// Plain loops, which the compiler turns into vector code.
#[cfg(not(target_arch = "wasm32"))]
mod implementation {
    use std::array::from_fn;

    use super::FIRST;

    #[derive(Clone, Copy)]
    #[repr(align(64))]
    pub struct Row([i16; FIRST]);

    impl Row {
        pub fn new(values: [i16; FIRST]) -> Self {
            Self(values)
        }

        #[inline(always)]
        pub fn add(&mut self, other: &Self) {
            self.0 = from_fn(|unit| self.0[unit].wrapping_add(other.0[unit]));
        }

        #[inline(always)]
        pub fn rectify(&mut self) {
            self.0 = self.0.map(|value| value.max(0));
        }

        #[inline(always)]
        pub fn dot(&self, other: &Self) -> i32 {
            let pairs = self.0.iter().zip(&other.0);
            pairs.fold(0, |sum, (&a, &b)| {
                sum.wrapping_add(i32::from(a) * i32::from(b))
            })
        }
    }
}

/// SIMD is switched on for these functions alone, so that only the engine's wasm needs it.
#[cfg(target_arch = "wasm32")]
mod implementation {
    use std::arch::wasm32::*;

    use super::FIRST;

    const VECTORS: usize = FIRST / 8;

    #[derive(Clone, Copy)]
    pub struct Row([v128; VECTORS]);

    impl Row {
        pub fn new(values: [i16; FIRST]) -> Self {
            Self(std::array::from_fn(|vector| {
                let [a, b, c, d, e, f, g, h] = values.as_chunks().0[vector];
                i16x8(a, b, c, d, e, f, g, h)
            }))
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub fn add(&mut self, other: &Self) {
            for at in 0..VECTORS {
                self.0[at] = i16x8_add(self.0[at], other.0[at]);
            }
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub fn rectify(&mut self) {
            for at in 0..VECTORS {
                self.0[at] = i16x8_max(self.0[at], i16x8_splat(0));
            }
        }

        #[inline]
        #[target_feature(enable = "simd128")]
        pub fn dot(&self, other: &Self) -> i32 {
            let mut sum = i32x4_splat(0);
            for at in 0..VECTORS {
                sum = i32x4_add(sum, i32x4_dot_i16x8(self.0[at], other.0[at]));
            }
            sum = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
            i32x4_extract_lane::<0>(i32x4_add(sum, i32x4_shuffle::<1, 0, 3, 2>(sum, sum)))
        }
    }
}
