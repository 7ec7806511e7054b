//! The algebra that both bit sets share.

/// Gives a bit set union `|`, intersection `&`, difference `-`, complement `!`
/// and `collect`. The set is a tuple struct with constants `NONE` and `ALL`.
macro_rules! set_operators {
    ($set:ident of $item:ident) => {
        $crate::sudoku::grid::set::set_operators!(@one $set BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        $crate::sudoku::grid::set::set_operators!(@one $set BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        $crate::sudoku::grid::set::set_operators!(@one $set Sub sub SubAssign sub_assign |a, b| a & !b);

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

pub(super) use set_operators;
