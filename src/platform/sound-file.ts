import url from '../../assets/sounds.mp3?url';

/** As a data address. Given a real one, howler answers a failed download by falling back to laggy HTML audio. */
export async function fetchSounds(): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return `${reader.result}`;
}
