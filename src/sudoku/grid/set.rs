//! The operations that `Candidates` and `Cells` share.

/// Gives a bit set its tests, iteration from the lowest bit, union `|`, intersection `&`, difference
/// `-`, complement `!` and `collect`. The set is a tuple struct with constants `NONE` and `ALL`,
/// and the closure gives a bit's item, or `None` past the last.
macro_rules! bit_set {
    ($set:ident of $item:ident, |$bit:ident| $item_at:expr) => {
        impl $set {
            #[inline]
            pub fn contains(self, item: $item) -> bool {
                !(self & item.into()).is_empty()
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn first(mut self) -> Option<$item> {
                self.next()
            }
        }

        impl Iterator for $set {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let $bit = self.0.trailing_zeros();
                let item = $item_at?;
                self.0 &= self.0 - 1;
                Some(item)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.0.count_ones() as usize;
                (len, Some(len))
            }
        }

        impl ExactSizeIterator for $set {}

        $crate::sudoku::grid::set::bit_set!(@one $set BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        $crate::sudoku::grid::set::bit_set!(@one $set BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        $crate::sudoku::grid::set::bit_set!(@one $set Sub sub SubAssign sub_assign |a, b| a & !b);

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | item.into())
            }
        }
    };
    (@one $set:ident $op:ident $method:ident $assign_op:ident $assign:ident |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use bit_set;
