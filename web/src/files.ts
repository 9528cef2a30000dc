// Files that the user gives, and files that the page gives back.

import { byteString } from "./link";

const LARGEST_FILE = 16 * 1024 * 1024;

/** A character for each byte. It throws an error whose message is for the user. */
export async function readBytes(file: File, most = LARGEST_FILE): Promise<string> {
  if (file.size > most) throw new Error(`${file.name} is past this page's limit of ${most / 2 ** 20} MB.`);
  return file.arrayBuffer().then(byteString, () => {
    throw new Error(`${file.name} cannot be read. Choose one file, not a folder.`);
  });
}

export const bytesOf = (characters: string) => Uint8Array.from(characters, (byte) => byte.charCodeAt(0));

export function download(name: string, content: BlobPart) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([content])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
