// Only a voice on the device is used: any other sends the text, and a pupil's name in it, to a server.

const LATE_MS = 2000;

/**
 * @param {string} lang
 * @param {string[]} liked Some devices list their joke voices first.
 */
export function localVoice(lang, liked) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang,
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => liked.some((name) => voice.name.includes(name))) ??
    voices.at(0)
  );
}

/**
 * A browser lists its voices a while after it is first asked, and not all at once.
 * @param {string} lang
 * @param {string[]} liked
 */
export async function lateVoice(lang, liked) {
  for (let waited = 0; waited < LATE_MS && !localVoice(lang, liked); waited += 100) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return localVoice(lang, liked);
}
