//! Passes values from the harness to the stand-in as a list of words.

/// It is in no path or flag, and an environment variable can hold it.
const SEPARATOR: &str = "\x1f";

pub trait Words: Sized {
    fn write(&self, words: &mut Vec<String>);
    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Self>;

    fn to_text(&self) -> String {
        let mut words = Vec::new();
        self.write(&mut words);
        words.join(SEPARATOR)
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::read(&mut text.split(SEPARATOR))
    }
}

/// A structure is the words of each of its fields.
macro_rules! field_by_field {
    ($name:ident: $($field:ident),+) => {
        impl $crate::words::Words for $name {
            fn write(&self, words: &mut Vec<String>) {
                $($crate::words::Words::write(&self.$field, words);)+
            }

            fn read(words: &mut dyn Iterator<Item = &str>) -> Option<$name> {
                Some($name { $($field: $crate::words::Words::read(words)?),+ })
            }
        }
    };
}
pub(crate) use field_by_field;

impl Words for String {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.clone());
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<String> {
        words.next().map(String::from)
    }
}

impl Words for bool {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<bool> {
        words.next()?.parse().ok()
    }
}

impl<T: Words> Words for Option<T> {
    fn write(&self, words: &mut Vec<String>) {
        self.is_some().write(words);
        self.iter().for_each(|value| value.write(words));
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Option<T>> {
        if bool::read(words)? { T::read(words).map(Some) } else { Some(None) }
    }
}

impl<T: Words> Words for Vec<T> {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.len().to_string());
        self.iter().for_each(|item| item.write(words));
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Vec<T>> {
        (0..words.next()?.parse::<usize>().ok()?).map(|_| T::read(words)).collect()
    }
}
