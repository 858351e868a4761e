import type { PercentCrop } from "react-image-crop";

export const limits = { mb: 20, mp: 40, px: 32 };
export const pictureTypes = ["image/png", "image/jpeg", "image/webp", "image/gif"];

/** The shape of a slot, and the longest side and the type that are stored. Sprites and avatars keep their transparency. */
export function frameOf(slot: string) {
  if (slot === "background") return { aspect: 16 / 9, side: 2560, type: "image/jpeg" };
  if (slot === "portrait") return { aspect: 1, side: 512, type: "image/png" };
  return { aspect: undefined, side: 1600, type: "image/png" };
}

/** Opens a file as a picture whose address the caller revokes, or says why not. No pixel is decoded before the size is known. */
export async function openPicture(file: File) {
  if (file.size > limits.mb * 2 ** 20) return "tooHeavy";
  if (!pictureTypes.includes(file.type)) return "unreadable";
  const image = new Image();
  await new Promise((settled) => {
    image.onload = image.onerror = settled;
    image.src = URL.createObjectURL(file);
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  const fault = !width ? "unreadable" : width * height > limits.mp * 1e6 ? "tooLarge" : Math.min(width, height) < limits.px ? "tooSmall" : undefined;
  if (fault) URL.revokeObjectURL(image.src);
  return fault ?? image;
}

/** The largest crop of the slot's shape, in the middle of the picture. */
export function wholeCrop(image: HTMLImageElement, slot: string): PercentCrop {
  const natural = image.naturalWidth / image.naturalHeight;
  const ratio = (frameOf(slot).aspect ?? natural) / natural;
  const [width, height] = [100 * Math.min(1, ratio), 100 * Math.min(1, 1 / ratio)];
  return { unit: "%", x: (100 - width) / 2, y: (100 - height) / 2, width, height };
}

export function storedSize(image: HTMLImageElement, crop: PercentCrop, slot: string) {
  const [width, height] = [(image.naturalWidth * crop.width) / 100, (image.naturalHeight * crop.height) / 100];
  const scale = Math.min(1, frameOf(slot).side / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Draws the crop anew, which also leaves the file's metadata behind. */
export async function cut(image: HTMLImageElement, crop: PercentCrop, slot: string) {
  const canvas = Object.assign(document.createElement("canvas"), storedSize(image, crop, slot));
  const [across, down] = [image.naturalWidth / 100, image.naturalHeight / 100];
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, crop.x * across, crop.y * down, crop.width * across, crop.height * down, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, frameOf(slot).type, 0.9));
  return blob ? new File([blob], "picture") : undefined;
}
