//! Reads VCD and FST files with wellen, for `web/src/traces/reader.ts`, which describes the formats.
//! An instance serves one call, so nothing is freed, and a panic spoils nothing.
#![cfg(target_arch = "wasm32")]

use std::collections::HashMap;
use std::fmt::Write;
use std::io::{BufReader, Read, Seek, SeekFrom};

use wellen::stream::{Filter, StreamError, StreamingWaveform};
use wellen::{BitVecRef, Hierarchy, LoadOptions, SignalRef, SignalValueRef, Var};

const READ_BYTES: usize = 1 << 16;
const BATCH_WORDS: usize = 1 << 14;
const TIME: u32 = 0x7fff_ffff;
const HAS_MASK: u32 = 1 << 31;
/// A text, such as a VHDL state, becomes its place among the texts that its signal has had.
const TEXT_BITS: u32 = 16;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn read(position: f64, into: *mut u8, length: usize) -> usize;
    safe fn fail(text: *const u8, length: usize) -> !;
    safe fn header(text: *const u8, length: usize);
    safe fn is_wanted(id: usize) -> bool;
    safe fn text(id: u32, text: *const u8, length: usize);
    /// False ends the reading.
    safe fn changes(words: *const u32, count: usize) -> bool;
}

struct HostFile {
    position: u64,
    size: u64,
}

impl Read for HostFile {
    fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
        let left = self.size.saturating_sub(self.position);
        let length = left.min(into.len() as u64) as usize;
        let count = read(self.position as f64, into.as_mut_ptr(), length);
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for HostFile {
    fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::End(offset) => self.size.saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}

fn give_up(cause: &str) -> ! {
    fail(cause.as_ptr(), cause.len())
}

fn open(size: f64) -> StreamingWaveform<BufReader<HostFile>> {
    std::panic::set_hook(Box::new(|panic| give_up(panic.payload_as_str().unwrap_or_default())));
    let file = HostFile { position: 0, size: size as u64 };
    let options = LoadOptions { multi_thread: false, remove_scopes_with_empty_name: true };
    wellen::stream::read(BufReader::with_capacity(READ_BYTES, file), &options)
        .unwrap_or_else(|error| give_up(&error.to_string()))
}

/// Aliases share a signal, and so an id.
fn ids_of(hierarchy: &Hierarchy) -> HashMap<SignalRef, u32> {
    let mut ids = HashMap::new();
    for variable in hierarchy.all_vars() {
        let next = ids.len() as u32;
        ids.entry(hierarchy[variable].signal_ref()).or_insert(next);
    }
    ids
}

fn width_of(variable: &Var, hierarchy: &Hierarchy) -> u32 {
    match variable.length(hierarchy) {
        Some(width) => width,
        None if variable.is_string(hierarchy) => TEXT_BITS,
        None => u64::BITS,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn describe(size: f64) {
    let waveform = open(size);
    let hierarchy = waveform.hierarchy();
    let ids = ids_of(hierarchy);
    let mut lines = hierarchy.timescale().map_or(String::new(), |scale| {
        format!("{}\t{}", scale.factor, scale.unit.to_exponent().unwrap_or(1))
    });
    for variable in hierarchy.all_vars().map(|variable| &hierarchy[variable]) {
        let _ = write!(
            lines,
            "\n{}\t{}\t{}\t{:?}\t{:?}\t{}",
            variable.full_name(hierarchy),
            ids[&variable.signal_ref()],
            width_of(variable, hierarchy),
            variable.var_type(),
            variable.direction(),
            variable.index().map_or(0, |index| index.lsb().min(index.msb())),
        );
        for (bits, name) in variable.enum_type(hierarchy).map_or(vec![], |(_, names)| names) {
            let _ = write!(lines, "\t{bits} {name}");
        }
    }
    header(lines.as_ptr(), lines.len());
}

fn push_bits(batch: &mut Vec<u32>, id: u32, value: BitVecRef) {
    let (start, words) = (batch.len() + 1, value.width().div_ceil(32) as usize);
    batch.push(id);
    batch.resize(start + words, 0);
    if let Some(bytes) = value.be_bytes() {
        for (place, &byte) in bytes.iter().rev().enumerate() {
            batch[start + place / 4] |= u32::from(byte) << (8 * (place % 4));
        }
        // The bits above the width are not always clear.
        batch[start + words - 1] &= u32::MAX >> (32 * words as u32 - value.width());
        return;
    }
    batch[start - 1] |= HAS_MASK;
    batch.resize(start + 2 * words, 0);
    for (place, bit) in value.iter_lsb_to_msb().enumerate() {
        match bit.as_ascii() {
            '0' | 'l' => {}
            '1' | 'h' => batch[start + place / 32] |= 1 << (place % 32),
            _ => batch[start + words + place / 32] |= 1 << (place % 32),
        }
    }
}

#[derive(Default)]
struct Texts(HashMap<u32, HashMap<String, u32>>);

impl Texts {
    fn push(&mut self, batch: &mut Vec<u32>, id: u32, value: &str) {
        let known = self.0.entry(id).or_default();
        if !known.contains_key(value) && known.len() < 1 << TEXT_BITS {
            known.insert(value.to_owned(), known.len() as u32);
            text(id, value.as_ptr(), value.len());
        }
        match known.get(value) {
            Some(&place) => batch.extend([id, place]),
            None => batch.extend([id | HAS_MASK, 0, (1 << TEXT_BITS) - 1]),
        }
    }
}

/// A batch never ends inside a time step.
#[unsafe(no_mangle)]
pub extern "C" fn stream(size: f64) {
    let mut waveform = open(size);
    let ids = ids_of(waveform.hierarchy());
    let mut wanted: Vec<SignalRef> = ids.keys().copied().collect();
    wanted.retain(|signal| is_wanted(ids[signal] as usize));
    wanted.sort();
    let (mut batch, mut texts, mut present) = (Vec::new(), Texts::default(), None);

    let outcome =
        waveform.stream_changes(Filter::include_signals(&wanted), |time, signal, value| {
            if present.replace(time) != Some(time) {
                if batch.len() >= BATCH_WORDS {
                    changes(batch.as_ptr(), batch.len()).then_some(()).ok_or(())?;
                    batch.clear();
                }
                batch.extend([TIME, time as u32, (time >> 32) as u32]);
            }
            let id = ids[&signal];
            match value {
                SignalValueRef::BitVec(bits) => push_bits(&mut batch, id, bits),
                SignalValueRef::String(value) => texts.push(&mut batch, id, value),
                SignalValueRef::Real(real) => {
                    batch.extend([id, real.to_bits() as u32, (real.to_bits() >> 32) as u32]);
                }
                SignalValueRef::Event => {}
            }
            Ok(())
        });
    match outcome {
        Ok(()) => _ = changes(batch.as_ptr(), batch.len()),
        Err(StreamError::Callback(())) => {}
        Err(StreamError::Wellen(error)) => give_up(&error.to_string()),
    }
}
