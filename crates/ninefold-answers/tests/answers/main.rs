//! The library as another front end would use it. The command's tests cover its wording.

#[cfg(feature = "parallel")]
mod parallel;
mod rows;
