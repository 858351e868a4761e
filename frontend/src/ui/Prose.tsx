import { memo } from "react";
import Markdown, { type Components } from "react-markdown";
import gfm from "remark-gfm";
import smartypants from "remark-smartypants";

// Text from a model, a book or a card loads nothing and leads nowhere. Raw HTML is shown as text.
const inert: Components = {
  a: ({ children }) => <>{children}</>,
  img: ({ alt }) => <>{alt}</>,
};

// Russian dialogue opens with a dash, which Markdown would turn into a bullet.
const asSpeech = (text: string) => text.replace(/^- /gm, "— ");

export const Prose = memo(function Prose({ text, story = false }: { text: string; story?: boolean }) {
  return (
    <div className="prose">
      <Markdown remarkPlugins={story ? [gfm, smartypants] : [gfm]} components={inert}>
        {story ? asSpeech(text) : text}
      </Markdown>
    </div>
  );
});
