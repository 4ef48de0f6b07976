//! The source has a form that only older compilers take, such as `gets` or `++` on a `bool`.

use super::FaultKind;
use crate::examiner::change::{Change, Size};
use crate::examiner::evidence::Evidence;
use crate::examiner::syntax::Form;

pub const KIND: FaultKind = FaultKind { see: |it| super::slip(it, &["refused"]), changes };

fn changes<'a>(evidence: &Evidence<'a>) -> Vec<Change<'a>> {
    let slip = evidence.slip(&["refused"]).filter(|slip| slip.name.as_deref() == Some("bool++"));
    let line = slip.and_then(|slip| slip.line);
    (evidence.anatomy.root.all(Form::Unary))
        .filter(|it| Some(it.line()) == line && it.token() == "++" && it.is_in(Form::Statement))
        .filter_map(|it| Some(Change::replace(it, format!("{} = true", it.child(0)?.text()))))
        .map(|change| change.with_own_build().sized(Size::Evident))
        .collect()
}
