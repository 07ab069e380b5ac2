//! The system's default output, as one channel of samples.

use super::player::Queue;

#[cfg(not(windows))]
pub fn open(queue: Queue) -> maudio::MaResult<impl Sized> {
    use maudio::{
        audio::sample_rate::SampleRate,
        device::device_builder::{DeviceBuilder, DeviceBuilderOps},
    };
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, buffer| queue.take_into(buffer))?;
    device.device_start()?;
    Ok(device)
}

#[cfg(windows)]
pub fn open(queue: Queue) -> Result<impl Sized, cpal::Error> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    let device = cpal::default_host().default_output_device().ok_or(cpal::ErrorKind::DeviceNotAvailable)?;
    let config = cpal::StreamConfig {
        channels: 1,
        sample_rate: super::effect::SAMPLES_PER_SECOND as u32,
        buffer_size: cpal::BufferSize::Default,
    };
    // A stream that fails stops taking samples, which the player notices.
    let stream = device.build_output_stream(config, move |buffer, _| queue.take_into(buffer), |_| (), None)?;
    stream.play()?;
    Ok(stream)
}
