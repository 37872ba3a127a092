//! Ids that follow from contents.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Equal contents give the same id. A compiler that hashed otherwise would cost a duplicate, no more.
pub(crate) fn fingerprint(contents: &(impl Hash + ?Sized)) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
