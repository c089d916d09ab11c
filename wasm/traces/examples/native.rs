//! For the benchmark: native wellen streams the changes of the named signals of a file.
use std::fs::File;
use std::io::BufReader;

use wellen::LoadOptions;
use wellen::stream::Filter;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let file = BufReader::with_capacity(1 << 16, File::open(&arguments[1]).unwrap());
    let options = LoadOptions { multi_thread: false, remove_scopes_with_empty_name: true };
    let mut waveform = wellen::stream::read(file, &options).unwrap();
    let hierarchy = waveform.hierarchy();
    let signals: Vec<_> = (hierarchy.all_vars().map(|variable| &hierarchy[variable]))
        .filter(|variable| arguments[2..].contains(&variable.full_name(hierarchy)))
        .map(|variable| variable.signal_ref())
        .collect();
    let mut changes = 0;
    let count = |_, _, _: wellen::SignalValueRef| {
        changes += 1;
        Ok::<(), ()>(())
    };
    waveform.stream_changes(Filter::include_signals(&signals), count).unwrap();
    println!("{changes}");
}
