// Web Audio, for mixer.cpp. It is a library of Emscripten's, which copies each entry into the program.
// It names a class itself, so those here are anonymous.

/** @typedef {{loop: boolean, loopStart: number, loopEnd: number}} Looping */

/** One playing of a sound. It begins when its samples have been decoded. */
const MixerVoice = class {
  /**
   * @param {AudioContext} context
   * @param {Promise<AudioBuffer | undefined>} samples
   * @param {Looping} looping
   * @param {number} fadeIn
   */
  constructor(context, samples, looping, fadeIn) {
    this.context = context;
    this.looping = looping;
    this.playing = true;
    this.paused = false;
    /** Seconds of the sound that were played before `since`, which is on the context's clock. */
    this.played = 0;
    this.since = 0;
    // A mono sound becomes stereo here, so that each speaker's share can be set.
    this.fader = new GainNode(context, {channelCount: 2, channelCountMode: 'explicit'});
    this.volume = new GainNode(context);
    this.sides = [new GainNode(context), new GainNode(context)];
    const splitter = this.fader.connect(new ChannelSplitterNode(context, {numberOfOutputs: 2}));
    const merger = new ChannelMergerNode(context, {numberOfInputs: 2});
    this.sides.forEach((side, i) => splitter.connect(side, i).connect(merger, 0, i));
    merger.connect(this.volume).connect(context.destination);
    void samples.then((buffer) => {
      this.buffer = buffer;
      if (!buffer) this.end();
      if (fadeIn > 0) this.fade(0, 1, fadeIn);
      this.start();
    });
  }

  start() {
    if (!this.playing || this.paused || !this.buffer || this.source) return;
    const source = new AudioBufferSourceNode(this.context, {buffer: this.buffer, ...this.looping});
    source.onended = () => this.source === source && this.end();
    source.connect(this.fader);
    const {loop, loopStart} = this.looping;
    const loopEnd = this.looping.loopEnd || this.buffer.duration;
    const wrapped = loop && this.played > loopEnd;
    source.start(0, wrapped ? loopStart + ((this.played - loopStart) % (loopEnd - loopStart)) : this.played);
    this.since = this.context.currentTime;
    /** @type {AudioBufferSourceNode | undefined} */
    this.source = source;
  }

  halt() {
    if (!this.source) return;
    this.played += this.context.currentTime - this.since;
    this.source.stop();
    this.source = undefined;
  }

  end() {
    this.halt();
    this.playing = false;
    this.buffer = undefined;
    this.volume.disconnect();
  }

  /** @type {(from: number, to: number, seconds: number) => void} */
  fade(from, to, seconds) {
    const now = this.context.currentTime;
    this.fader.gain.cancelScheduledValues(now).setValueAtTime(from, now).linearRampToValueAtTime(to, now + seconds);
  }

  /** @param {number} fadeOut */
  stop(fadeOut) {
    if (fadeOut === 0 || !this.source || this.context.state !== 'running') return this.end();
    this.fadingOut = true;
    this.fade(this.fader.gain.value, 0, fadeOut);
    this.source.stop(this.context.currentTime + fadeOut);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    if (!paused) this.start();
    else if (this.fadingOut) this.end();
    else this.halt();
  }
};

const PageMixer = class {
  constructor() {
    this.context = new AudioContext();
    /** @type {Map<number, Promise<AudioBuffer | undefined>>} */
    this.sounds = new Map();
    /** @type {Map<number, MixerVoice>} */
    this.voices = new Map();
    this.listeners = new AbortController();
    const options = {signal: this.listeners.signal, capture: true};
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'gamepadconnected', 'visibilitychange']) {
      addEventListener(type, () => this.wake(), options);
    }
  }

  /** A browser keeps a page silent until the player has touched it. A hidden game stands still, so it is silent too. */
  audible() {
    return !document.hidden && (this.context.state === 'running' || navigator.userActivation.hasBeenActive);
  }

  wake() {
    if (!this.audible() && !document.hidden) return;
    // These fail if the mixer is closed first, which is no fault.
    (document.hidden ? this.context.suspend() : this.context.resume()).catch(() => undefined);
  }
};

/** @type {{mixer: PageMixer | undefined}} */
const device = {mixer: undefined};

addToLibrary({
  $MixerVoice: MixerVoice,
  $PageMixer: PageMixer,
  $device: {},

  assetrt_mixer_open__deps: ['$MixerVoice', '$PageMixer', '$device', '$UTF8ToString'],
  assetrt_mixer_open: () => {
    if (typeof AudioContext === 'undefined') return 1;
    if (device.mixer) return 2;
    device.mixer = new PageMixer();
    return 0;
  },

  assetrt_mixer_close: () => {
    device.mixer?.listeners.abort();
    void device.mixer?.context.close();
    device.mixer = undefined;
  },

  /** @type {(key: number, name: number, file: number, size: number) => void} */
  assetrt_mixer_decode: (key, name, file, size) => {
    const sound = UTF8ToString(name);
    const decoding = device.mixer?.context.decodeAudioData(HEAPU8.slice(file, file + size).buffer);
    /** @param {Error} error */
    const complain = (error) => void err(`the sound '${sound}' cannot be played in this browser: ${error.message}`);
    if (decoding) device.mixer?.sounds.set(key, decoding.catch(complain));
  },

  /** @param {number} key */
  assetrt_mixer_forget: (key) => device.mixer?.sounds.delete(key),

  /** @type {(voice: number, key: number, loop: boolean, loopStart: number, loopEnd: number, fade: number) => void} */
  assetrt_mixer_play: (voice, key, loop, loopStart, loopEnd, fade) => {
    const mixer = /** @type {PageMixer} */ (device.mixer);
    const samples = mixer.sounds.get(key);
    mixer.voices.get(voice)?.end();
    mixer.wake();
    // Music and loops wait to be heard. Effects would all sound at once, and too late.
    if (!samples || !(mixer.audible() || loop || voice < 0)) return;
    mixer.voices.set(voice, new MixerVoice(mixer.context, samples, {loop: Boolean(loop), loopStart, loopEnd}, fade));
  },

  /** @param {number} voice */
  assetrt_mixer_is_playing: (voice) => device.mixer?.voices.get(voice)?.playing ?? false,

  /** @type {(voice: number, gain: number) => void} */
  assetrt_mixer_set_gain: (voice, gain) => {
    const playing = device.mixer?.voices.get(voice);
    if (playing) playing.volume.gain.value = gain;
  },

  /** @type {(voice: number, left: number, right: number) => void} */
  assetrt_mixer_set_balance: (voice, left, right) => {
    device.mixer?.voices.get(voice)?.sides.forEach((side, i) => (side.gain.value = i === 0 ? left : right));
  },

  /** @type {(voice: number, fade: number) => void} */
  assetrt_mixer_stop: (voice, fade) => device.mixer?.voices.get(voice)?.stop(fade),

  /** @param {boolean} paused */
  assetrt_mixer_set_paused: (paused) => device.mixer?.voices.forEach((voice) => voice.setPaused(Boolean(paused))),
});
