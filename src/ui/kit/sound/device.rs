//! The system's default output, as one channel of samples.

use super::player::Queue;
use std::{
    sync::mpsc::{Sender, channel},
    time::Duration,
};

const OPEN_WITHIN: Duration = Duration::from_secs(10);

/// Plays until it is dropped.
pub struct Device {
    _close_on_drop: Sender<()>,
}

pub fn open(queue: Queue) -> Option<Device> {
    on_its_own_thread(|| start(queue).ok())
}

/// Closing a device whose sound server has gone can block for ever, which must not hold up the next device.
fn on_its_own_thread<Stream>(start: impl FnOnce() -> Option<Stream> + Send + 'static) -> Option<Device> {
    let (started, outcome) = channel();
    std::thread::spawn(move || {
        let Some(_stream) = start() else { return };
        let (close, closed) = channel();
        started.send(Device { _close_on_drop: close }).ok();
        drop(started);
        closed.recv().ok();
    });
    outcome.recv_timeout(OPEN_WITHIN).ok()
}

#[cfg(not(windows))]
fn start(queue: Queue) -> maudio::MaResult<impl Sized> {
    use maudio::{
        audio::sample_rate::SampleRate,
        backend::Backend::{Alsa, Audio4, CoreAudio, Jack, Oss, PulseAudio, Sndio},
        context::ContextBuilder,
        device::device_builder::{DeviceBuilder, DeviceBuilderOps},
    };
    // The usual list ends with a silent device that never fails, and so would never be replaced.
    let context =
        ContextBuilder::new().preferred_backends([CoreAudio, Sndio, Audio4, Oss, PulseAudio, Alsa, Jack]).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, buffer| queue.take_into(buffer))?;
    device.device_start()?;
    Ok(device)
}

#[cfg(windows)]
fn start(queue: Queue) -> Result<impl Sized, cpal::Error> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    let device = cpal::default_host().default_output_device().ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
    let config = cpal::StreamConfig {
        channels: 1,
        sample_rate: crate::screen::sound::SAMPLES_PER_SECOND as u32,
        buffer_size: cpal::BufferSize::Default,
    };
    // A stream that fails stops taking samples, which the player notices.
    let stream = device.build_output_stream(config, move |buffer, _| queue.take_into(buffer), |_| (), None)?;
    stream.play()?;
    Ok(stream)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::{Arc, Barrier};

    struct SlowToClose(Arc<Barrier>);

    impl Drop for SlowToClose {
        fn drop(&mut self) {
            self.0.wait();
        }
    }

    #[test]
    fn a_device_that_fails_panics_or_will_not_close_does_not_stop_the_next() {
        assert!(on_its_own_thread(|| None::<()>).is_none());
        assert!(on_its_own_thread::<()>(|| panic!("the driver broke")).is_none());
        let closing = Arc::new(Barrier::new(2));
        let stream = SlowToClose(closing.clone());
        drop(on_its_own_thread(|| Some(stream)).unwrap());
        assert!(on_its_own_thread(|| Some(())).is_some());
        closing.wait();
    }
}
