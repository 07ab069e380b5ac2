use crate::{engine::Fault, store::FileError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The design has errors, or an action is illegal.
    #[error("{0}")]
    Rules(String),
    /// The call is wrong, or something outside the design failed.
    #[error("{0}")]
    Call(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        if matches!(self, Self::Rules(_)) { 1 } else { 2 }
    }
}
