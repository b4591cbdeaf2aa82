import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import PDFDocument from 'pdfkit';

const MARGIN = 54;
const LABEL_WIDTH = 110;
/** Laying out a word wider than the page takes quadratic time, so such runs are broken first. */
const LONG_RUN = /[^ \n]{72}(?=[^ \n])/gu;
const INK = '#111827';
const MUTED = '#4b5563';
const RULE = '#d1d5db';

// The PDF's built-in fonts lack ₦ and the letters of Yoruba, Igbo and Hausa.
const font = (name: string): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

/** A plain A4 document of headings, labelled values and paragraphs. */
export class PdfWriter {
  private readonly document: PDFKit.PDFDocument;

  constructor(title: string) {
    const margins = { top: MARGIN, left: MARGIN, right: MARGIN, bottom: MARGIN + 10 };
    this.document = new PDFDocument({
      size: 'A4',
      margins,
      bufferPages: true,
      info: { Title: title },
    });
    this.document
      .registerFont('text', font('DejaVuSans'))
      .registerFont('bold', font('DejaVuSans-Bold'));
  }

  title(text: string): void {
    this.write(text, 'bold', 17, INK).moveDown(0.3);
  }

  heading(text: string): void {
    const { document } = this;
    this.keepTogether(80);
    document.moveDown(1.2);
    this.write(text, 'bold', 11.5, INK);
    const y = document.y + 2;
    document
      .moveTo(MARGIN, y)
      .lineTo(document.page.width - MARGIN, y)
      .lineWidth(0.5)
      .stroke(RULE)
      .moveDown(0.6);
  }

  field(label: string, value: string): void {
    this.keepTogether(28);
    const { y } = this.document;
    this.write(label, 'text', 9, MUTED).y = y;
    this.write(value, 'text', 9, INK, LABEL_WIDTH).moveDown(0.25);
  }

  /** A bold line, and paragraphs under it. */
  async item(caption: string, paragraphs: string[], indent = 0): Promise<void> {
    // Layout is slow, and payments are being decided on this thread.
    await nextTurn();
    this.keepTogether(44);
    this.write(caption, 'bold', 9, INK, indent);
    for (const paragraph of paragraphs) this.write(paragraph, 'text', 9, INK, indent);
    this.document.moveDown(0.6);
  }

  remark(text: string): void {
    this.write(text, 'text', 9, MUTED).moveDown(0.5);
  }

  finish(footer: string): PDFKit.PDFDocument {
    const { document } = this;
    const { count } = document.bufferedPageRange();
    for (let page = 0; page < count; page++) {
      document.switchToPage(page);
      // With a margin there, writing so low would start another page.
      document.page.margins.bottom = 0;
      document.y = document.page.height - MARGIN + 6;
      this.write(`${footer} · Page ${page + 1} of ${count}`, 'text', 7.5, MUTED);
    }
    document.end();
    return document;
  }

  private keepTogether(height: number): void {
    if (this.document.y + height > this.document.page.maxY()) this.document.addPage();
  }

  private write(
    text: string,
    face: string,
    size: number,
    color: string,
    indent = 0,
  ): PDFKit.PDFDocument {
    const { document } = this;
    const width = document.page.width - 2 * MARGIN - indent;
    const printable = text
      .normalize()
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n]/gu, ' ')
      .replace(LONG_RUN, '$&\n');
    return document
      .font(face)
      .fontSize(size)
      .fillColor(color)
      .text(printable, MARGIN + indent, document.y, { width, lineGap: 1.5 });
  }
}
