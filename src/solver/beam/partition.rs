//! The state of a sweep's frontier: which corridors are used, and which of those hang together.

/// One bit for each corridor that is being crossed. It holds its *slot* for so long.
pub(super) type Slots = u64;

/// The corridors that a sweep can cross at once.
pub(super) const SLOTS: usize = 62;

/// The slot of a corridor that is imagined between the start and the door. It makes a path a loop.
pub(super) const RETURN: u32 = SLOTS as u32;

/// The used slots, in *blocks* that hang together behind the frontier.
#[derive(Clone, Copy, Default)]
pub(super) struct Partition {
    /// The lowest slot of each block.
    leaders: Slots,
    /// A slot's label is 1 more than its leader, or 0 if it is unused. Each word holds one bit of
    /// every label, so a whole block is read or written at once.
    labels: [Slots; 6],
}

impl Partition {
    #[inline]
    pub fn used(&self) -> Slots {
        self.labels.iter().fold(0, |all, word| all | word)
    }

    pub fn blocks(&self) -> u32 {
        self.leaders.count_ones()
    }

    /// The slots with the same label as this one.
    #[inline]
    pub fn block(&self, slot: u32) -> Slots {
        let agreeing = |word: &Slots| word ^ (word >> slot & 1).wrapping_sub(1);
        self.labels.iter().fold(!0, |block, word| block & agreeing(word))
    }

    /// Takes out whole blocks.
    #[inline]
    pub fn remove(&mut self, slots: Slots) {
        self.leaders &= !slots;
        self.labels.iter_mut().for_each(|word| *word &= !slots);
    }

    /// With a block of these unused slots.
    #[inline]
    pub fn with(mut self, block: Slots) -> Self {
        self.leaders |= block & block.wrapping_neg();
        let label = Slots::from(block.trailing_zeros() + 1);
        for (bit, word) in self.labels.iter_mut().enumerate() {
            *word |= block & (label >> bit & 1).wrapping_neg();
        }
        self
    }

    /// Whether this one joins all slots that the other joins. Both must use the same slots.
    #[inline(always)]
    pub fn joins_all_of(&self, other: &Self) -> bool {
        if self.leaders & !other.leaders != 0 {
            return false;
        }
        if self.leaders == other.leaders {
            return (0..6).fold(0, |all, bit| all | self.labels[bit] ^ other.labels[bit]) == 0;
        }
        let (mut rest, mut parted) = (other.leaders, 0);
        while rest != 0 {
            let leader = rest.trailing_zeros();
            parted |= other.block(leader) & !self.block(leader);
            rest &= rest - 1;
        }
        parted == 0
    }
}
