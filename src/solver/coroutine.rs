//! Work that can stop and carry on.
//!
//! The methods are `async` functions only so that they can pause: each reports its work to a
//! [`Meter`] and awaits it. No executor, thread or waker is involved. Work is counted in steps, never
//! timed, so the clock decides where a call stops and nothing else.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// An amount of work. The weights are chosen so that one unit takes roughly a nanosecond.
pub(super) type Work = u64;

/// A coroutine pauses once it has done this much.
const STRETCH: Work = 2_000;

/// How many times its usual share urgent work gets.
const URGENCY: Work = 6;

/// Adds up a coroutine's work.
#[derive(Clone, Default)]
pub(super) struct Meter(Rc<Reading>);

#[derive(Default)]
struct Reading {
    total: Cell<Work>,
    /// How much of the total was rest.
    rested: Cell<Work>,
    next_pause: Cell<Work>,
    /// The total at which the work became urgent.
    urgent_since: Cell<Option<Work>>,
    /// What earlier spells of urgency took off the bill.
    waived: Cell<Work>,
}

impl Meter {
    pub fn total(&self) -> Work {
        self.0.total.get()
    }

    /// The work that was really done.
    pub fn spent(&self) -> Work {
        self.total() - self.0.rested.get()
    }

    /// The total as it counts when the turns are shared out.
    pub fn billed(&self) -> Work {
        let urgent = self.0.urgent_since.get().map_or(0, |since| self.total() - since);
        self.total() - self.0.waived.get() - urgent + urgent / URGENCY
    }

    /// From now on, takes about half of the turns, or more if its share is large.
    pub fn prioritise(&self) {
        self.0.urgent_since.set(self.0.urgent_since.get().or(Some(self.total())));
    }

    /// Goes back to its usual share.
    pub fn deprioritise(&self) {
        self.0.waived.set(self.total() - self.billed());
        self.0.urgent_since.set(None);
    }

    /// Lets the other methods do this much work first.
    pub async fn rest(&self, work: Work) {
        self.0.total.set(self.total() + work);
        self.0.rested.set(self.0.rested.get() + work);
        self.spend(0).await;
    }

    /// Counts the work, and pauses if it is time to.
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        let total = self.total() + work as Work;
        self.0.total.set(total);
        let mut is_due = total >= self.0.next_pause.get();
        if is_due {
            self.0.next_pause.set(total + STRETCH);
        }
        poll_fn(move |_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) })
    }
}

/// A paused computation.
pub(super) struct Coroutine<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Coroutine<'a, T> {
    pub fn new(future: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(future))
    }

    /// Runs to the next pause. Once it has given its result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Runs to the end.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    /// Runs as part of another coroutine, and is dropped as soon as nobody wants the result.
    pub async fn while_wanted(mut self, is_wanted: impl Fn() -> bool) -> Option<T> {
        poll_fn(|context| {
            if is_wanted() { self.0.as_mut().poll(context).map(Some) } else { Poll::Ready(None) }
        })
        .await
    }
}
