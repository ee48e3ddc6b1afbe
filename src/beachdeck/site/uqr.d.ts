/** What is used of uqr. scripts.py makes the file, from the version in downloads.py. */

export function renderSVG(text: string, options: { border: number }): string;
