import { api, ok } from "./client";

/** Sends a file in chunks and returns the upload's id. */
export async function upload(file: File, sent?: (fraction: number) => void) {
  const { id, chunk } = await ok(api.POST("/api/uploads", { body: { name: file.name, size: file.size } }));
  for (let offset = 0; offset < file.size; offset += chunk) {
    // The window's web view crashes on a Blob or a form, so the body is an ArrayBuffer.
    const bytes = await file.slice(offset, offset + chunk).arrayBuffer();
    await ok(
      api.PUT("/api/uploads/{upload}", {
        params: { path: { upload: id }, query: { offset } },
        headers: { "Content-Type": "application/octet-stream" },
        body: "",
        bodySerializer: () => bytes,
      }),
    );
    sent?.((offset + bytes.byteLength) / file.size);
  }
  return id;
}

/** Frees an upload's disk space early. The server does it at exit in any case. */
export function discard(id: string | undefined) {
  if (id) api.DELETE("/api/uploads/{upload}", { params: { path: { upload: id } } }).catch(() => undefined);
}
