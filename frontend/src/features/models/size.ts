/** The size of a download, in the decimal units that hubs give. */
export function size(bytes: number, language: string) {
  const [unit, scale] = bytes >= 1e9 ? ["gigabyte", 1e9] : ["megabyte", 1e6];
  return (bytes / scale).toLocaleString(language, { style: "unit", unit, maximumFractionDigits: scale === 1e9 ? 1 : 0 });
}
