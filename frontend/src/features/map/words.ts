/** The length of a text for the eye, to which a Chinese character is as much as two and a half letters. */
export const lettersIn = (text: string) => text.length + 1.5 * (text.match(/\p{Script=Han}/gu)?.length ?? 0);

export const firstName = (name: string) => name.split(/[ ·]/)[0] ?? name;
