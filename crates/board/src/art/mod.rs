//! The drawings of each set. Their colours are in the style sheets.

pub mod marks;
pub mod palm;
pub mod seeds;
pub mod slab;
mod surfaces;
