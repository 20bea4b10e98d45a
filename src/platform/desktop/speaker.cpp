#include "platform/speaker.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <optional>

namespace rexbox::platform {
namespace {

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                     const char* /*format*/, ...) {}

/// On a machine without a sound card, ALSA prints a screenful of errors of its own.
void silenceAlsaErrors() {
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
  if (void* setHandler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr) {
    reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreAlsaError);
  }
}

}  // namespace

/// Streams a piece of music. It keeps about a second decoded ahead, which outlasts any frame.
class MusicVoice : io::NonCopyable {
 public:
  explicit MusicVoice(std::shared_ptr<const io::Sound> piece)
      : piece_(std::move(piece)), stream_(piece_->encoded) {
    alGenSources(1, &source_);
    alGenBuffers(bufferCount, buffers_.data());
  }
  ~MusicVoice() {
    alSourceStop(source_);
    alDeleteSources(1, &source_);
    alDeleteBuffers(bufferCount, buffers_.data());
  }

  void play(float volume) {
    ALint played = 0;
    alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
    for (ALuint buffer = 0; played > 0; --played, --queued_) {
      alSourceUnqueueBuffers(source_, 1, &buffer);
    }
    // Two at a time, so that starting a piece does not hold up a frame.
    for (int added = 0; queued_ < bufferCount && added < 2; ++added, ++queued_) {
      const std::vector<std::int16_t> samples = stream_.next(stream_.sampleRate() / bufferCount);
      if (samples.empty()) {
        break;
      }
      next_ = (next_ + 1) % bufferCount;
      alBufferData(buffers_[next_], AL_FORMAT_STEREO16, samples.data(),
                   static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)),
                   stream_.sampleRate());
      alSourceQueueBuffers(source_, 1, &buffers_[next_]);
    }
    ALint state = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    alSourcef(source_, AL_GAIN, volume);
    if (volume > 0 && state != AL_PLAYING) {
      alSourcePlay(source_);
    } else if (volume <= 0 && state == AL_PLAYING) {
      alSourcePause(source_);
    }
  }

 private:
  static constexpr int bufferCount = 10;
  std::shared_ptr<const io::Sound> piece_;
  io::MusicStream stream_;
  ALuint source_ = 0;
  std::array<ALuint, bufferCount> buffers_{};
  int queued_ = 0;
  std::size_t next_ = 0;
};

class Speaker::Device : io::NonCopyable {
 public:
  Device()
      : device_(alcOpenDevice(nullptr)),
        context_(device_ != nullptr ? alcCreateContext(device_, attributes.data()) : nullptr) {
    if (context_ != nullptr) {
      alcMakeContextCurrent(context_);
      alGenSources(voices, sources_.data());
      alGenBuffers(voices, buffers_.data());
    }
  }
  ~Device() {
    music.reset();
    if (context_ != nullptr) {
      alDeleteSources(voices, sources_.data());
      alDeleteBuffers(voices, buffers_.data());
      alcMakeContextCurrent(nullptr);
      alcDestroyContext(context_);
    }
    if (device_ != nullptr) {
      alcCloseDevice(device_);
    }
  }

  /// False once headphones are unplugged or the sound server stops.
  bool connected() const {
    ALCint answer = context_ != nullptr ? ALC_TRUE : ALC_FALSE;
    if (context_ != nullptr && alcIsExtensionPresent(device_, "ALC_EXT_disconnect") == ALC_TRUE) {
      alcGetIntegerv(device_, ALC_CONNECTED, 1, &answer);
    }
    return answer == ALC_TRUE;
  }

  /// Uploads the sound each time: it is only a few kilobytes, and a reload may replace it.
  void play(const io::Sound& sound) {
    next_ = (next_ + 1) % voices;
    alSourceStop(sources_[next_]);
    alSourcei(sources_[next_], AL_BUFFER, 0);
    alBufferData(buffers_[next_], AL_FORMAT_MONO16, sound.samples.data(),
                 static_cast<ALsizei>(sound.samples.size() * sizeof(std::int16_t)),
                 sound.sampleRate);
    alSourcei(sources_[next_], AL_BUFFER, static_cast<ALint>(buffers_[next_]));
    alSourcePlay(sources_[next_]);
  }

  std::optional<MusicVoice> music;

 private:
  static constexpr int voices = 8;
  // Room for effects costs memory, and none are used.
  static constexpr std::array<ALCint, 3> attributes{ALC_MAX_AUXILIARY_SENDS, 0, 0};
  ALCdevice* device_;
  ALCcontext* context_;
  std::array<ALuint, voices> sources_{};
  std::array<ALuint, voices> buffers_{};
  std::size_t next_ = 0;
};

Speaker::Speaker() {
  // Having no device is no error here, so OpenAL need not call it one.
  setenv("ALSOFT_LOGLEVEL", "0", 0);
  open();
}

void Speaker::open() {
  opened_ = std::chrono::steady_clock::now();
  opener_.submit([this, lost = std::move(device_)](const std::atomic<bool>& /*stop*/) mutable {
    lost.reset();
    silenceAlsaErrors();
    return [this, device = std::make_shared<Device>()] { device_ = device; };
  });
}

Speaker::~Speaker() = default;

bool Speaker::settled() {
  opener_.deliver();
  return !opener_.busy();
}

void Speaker::play(const io::Sound& sound) {
  opener_.deliver();
  if (device_ && device_->connected()) {
    device_->play(sound);
  } else if (device_ && std::chrono::steady_clock::now() - opened_ > std::chrono::seconds(1)) {
    open();
  }
}

void Speaker::playMusic(const std::shared_ptr<const io::Sound>& piece, float volume) {
  opener_.deliver();
  if (changesMusic(piece) && device_) {
    device_->music.reset();
  }
  if (piece && device_ && device_->connected()) {
    if (!device_->music) {
      device_->music.emplace(piece);
    }
    device_->music->play(volume);
  }
}

}  // namespace rexbox::platform
