//! The wasm module of the worker that reads and writes files. `web/workers/notation.js` calls it.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod wasm {
    use std::io::{self, BufReader, Read, Seek, SeekFrom};

    use js_sys::{Function, Uint8Array};
    use mancala_protocol::files::FileReply;
    use wasm_bindgen::prelude::*;
    use web_sys::{Blob, FileReaderSync};

    /// Each read of a file is slow to begin, so it takes this much.
    const SLICE_BYTES: usize = 1 << 20;

    /// Does a job, and calls `reply` with each answer. Both are JSON. What it throws reaches the page.
    #[wasm_bindgen]
    pub fn work(job: String, file: Option<Blob>, reply: &Function) -> Result<(), JsError> {
        let job = serde_json::from_str(&job)?;
        let file =
            file.map(|blob| BufReader::with_capacity(SLICE_BYTES, BlobReader { blob, at: 0 }));
        let mut send = |answer: FileReply| {
            let json = serde_json::to_string(&answer).unwrap_throw();
            reply.call1(&JsValue::NULL, &json.into()).unwrap_throw();
        };
        mancala_notation::run_streaming(&job, file, &mut send);
        Ok(())
    }

    /// A file of the browser's, read a slice at a time.
    struct BlobReader {
        blob: Blob,
        at: u64,
    }

    impl BlobReader {
        fn slice(&self, length: usize) -> Result<Uint8Array, JsValue> {
            let start = self.at as f64;
            let slice = self
                .blob
                .slice_with_f64_and_f64(start, start + length as f64)?;
            let bytes = FileReaderSync::new()?.read_as_array_buffer(&slice)?;
            Ok(Uint8Array::new(&bytes))
        }
    }

    impl Read for BlobReader {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let unreadable = |error| io::Error::other(format!("{error:?}"));
            let bytes = self.slice(buffer.len()).map_err(unreadable)?;
            let count = bytes.length() as usize;
            bytes.copy_to(&mut buffer[..count]);
            self.at += count as u64;
            Ok(count)
        }
    }

    impl Seek for BlobReader {
        fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
            let at = match target {
                SeekFrom::Start(at) => Some(at),
                SeekFrom::Current(offset) => self.at.checked_add_signed(offset),
                SeekFrom::End(offset) => (self.blob.size() as u64).checked_add_signed(offset),
            };
            self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
            Ok(self.at)
        }
    }
}
