// The messages of internal/wire, which describes them.

interface Input {
  seq?: number;
  window?: { width: number; height: number; rows: number; dark: boolean };
  resume?: Resume;
  line?: string;
  key?: string;
  pick?: string;
  point?: string;
  item?: number;
  of?: number;
  scroll?: number;
  at?: number;
}

interface Hello { page: string; path: string; code: string }
interface Resume { draft: string; channel: string; hidden: boolean; path: string }

interface Update {
  grid?: (number | Run[])[];
  menu?: Menu;
  question?: Question;
  tools?: Tool[];
  field?: Field;
  draft?: { text: string; seq: number };
  page?: Page;
  say?: string[];
  bell?: boolean;
  bye?: Bye;
}

type Run = [style: number, cells: number, text: string];

interface Menu { serial: number; items?: { index: number; row: number; width: number; label: string; lit?: boolean }[] }
interface Question { serial: number; title?: string; options?: Choice[]; several?: boolean }
interface Choice { id: string; number?: string; label: string; mark?: string; lit?: boolean; barred?: boolean }
interface Tool { key: string; label: string; sign?: string; link?: string; urgent?: boolean }
interface Field { label: string; channel: string; hint?: string; note?: string; wanted?: boolean }
interface Page { title: string; language: string; theme: string; colours?: string; hidden?: boolean; path?: string }
interface Bye { text: string; then: "retry" | "wait" | "code" | "reload" }
