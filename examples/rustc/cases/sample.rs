// How targets pass structs and enums, in both of Rust's conventions.
#![feature(no_core, lang_items, auto_traits, cfg_version)]
#![no_core]
#![allow(unknown_lints, internal_features, stable_features)]

// Without the core library, the compiler needs its basic traits from here.
#[cfg(version("1.89"))]
mod basics {
    #[lang = "pointee_sized"]
    pub trait PointeeSized {}
    #[lang = "meta_sized"]
    pub trait MetaSized: PointeeSized {}
    #[lang = "sized"]
    pub trait Sized: MetaSized {}
}

#[cfg(not(version("1.89")))]
mod basics {
    #[lang = "sized"]
    pub trait Sized {}
}

use basics::Sized;

#[lang = "freeze"]
unsafe auto trait Freeze {}
#[lang = "unpin"]
auto trait Unpin {}

#[lang = "drop_in_place"]
unsafe fn drop_in_place<T: ?Sized>(_: *mut T) {}

#[lang = "copy"]
pub trait Copy {}
impl Copy for f64 {}
impl Copy for u8 {}
impl Copy for u64 {}

#[repr(C)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub enum Reading {
    Missing,
    Small(u8),
    Large(u64),
}

#[no_mangle]
pub extern "C" fn transpose(p: Point) -> Point {
    Point { x: p.y, y: p.x }
}

pub fn value_or(reading: &Reading, default: u64) -> u64 {
    match *reading {
        Reading::Missing => default,
        Reading::Small(value) => value as u64,
        Reading::Large(value) => value,
    }
}
