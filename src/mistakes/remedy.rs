//! The kinds of edit that the search for a fix can try. `repair/` makes the edits themselves.

/// In the order in which they are tried, unless a mistake says which to try first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    MarkStart,
    SeparateRows,
    RaiseRecursionLimit,
    /// `==` for `=`, `equals` for `==`, contents for identity, a list for a tuple.
    CompareRightly,
    /// The letters L and D, and how they are read.
    ReadLetters,
    ConvertNumber,
    OtherEnd,
    WrapHeading,
    GuardEmptyQueue,
    RemoveApple,
    LeaveOuterLoop,
    RaiseBound,
    EnlargeArray,
    UpdateHead,
    PrintOnlyTheAnswer,
    /// A missing `return` or `flush`.
    DeliverAnswer,
    CopyFromOtherBranch,
    Comparison,
    SwapPair,
    SimilarVariable,
    Constant,
    OffByOne,
    Operator,
    RemoveStatement,
    MoveStatement,
    AnyVariable,
}

impl Remedy {
    pub const ALL: [Self; 26] = {
        use Remedy::*;
        [
            MarkStart,
            SeparateRows,
            RaiseRecursionLimit,
            CompareRightly,
            ReadLetters,
            ConvertNumber,
            OtherEnd,
            WrapHeading,
            GuardEmptyQueue,
            RemoveApple,
            LeaveOuterLoop,
            RaiseBound,
            EnlargeArray,
            UpdateHead,
            PrintOnlyTheAnswer,
            DeliverAnswer,
            CopyFromOtherBranch,
            Comparison,
            SwapPair,
            SimilarVariable,
            Constant,
            OffByOne,
            Operator,
            RemoveStatement,
            MoveStatement,
            AnyVariable,
        ]
    };

    /// If such an edit fixes a program, the cause is a mistake that lists this remedy, and no other.
    pub fn shows_the_cause(self) -> bool {
        matches!(
            self,
            Self::MarkStart
                | Self::SeparateRows
                | Self::RaiseRecursionLimit
                | Self::UpdateHead
                | Self::WrapHeading
        )
    }
}
