let speaker: AudioContext | undefined;

/** A short low tone, for somebody who is not looking at the screen. */
export function beep(): void {
  speaker ??= new AudioContext();
  const tone = new OscillatorNode(speaker, { type: "triangle", frequency: 220 });
  tone.connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.2);
}
