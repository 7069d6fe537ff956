//! Spares short runs a few hundred system calls.

/// glibc grows each thread's heap a page at a time, under a lock that stalls the other threads,
/// and gives it back as eagerly. Freeing one large block raises its thresholds, and a second block
/// then sizes the heap once. Neither is touched, so they take no memory.
pub fn reserve() {
    const BYTES: usize = 16 << 20;
    let allocate = |bytes| drop(std::hint::black_box(Vec::<u8>::with_capacity(bytes)));
    allocate(BYTES);
    allocate(BYTES / 2);
    rayon::spawn_broadcast(move |_| allocate(BYTES / 2));
}
