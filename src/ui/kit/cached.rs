/// A value that is made again only when its key changes.
pub struct Cached<K, V>(Option<(K, V)>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(old, _)| *old != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}
