export function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Some browsers read the file only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
