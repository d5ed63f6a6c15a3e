import "./markdown.css";
import { ImageOff } from "lucide-react";
import { memo } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import { useMessages } from "../i18n/language";
import { CodeBlock } from "../ui/CodeBlock";
import { messages } from "./messages";

// Korean writes a range as 3~5, and puts a particle straight after **bold(text)**.
const PLUGINS: Options["remarkPlugins"] = [[remarkGfm, { singleTilde: false }], remarkCjkFriendly];

const COMPONENTS: Components = {
  a: ({ href, children }) =>
    /^(https?|mailto):/i.test(href ?? "") ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  img: UnloadedImage,
  pre: ({ children }) => <CodeBlock>{children}</CodeBlock>,
};

/** Loading an image would tell its host whatever the model had put into the address. */
function UnloadedImage({ src, alt }: { src?: string; alt?: string }) {
  const t = useMessages(messages);
  return (
    <span className="unloaded-image" title={src}>
      <ImageOff /> {alt || t.image}
    </span>
  );
}

/** HTML in the text is shown as text. */
export const Markdown = memo(({ text }: { text: string }) => (
  <div className="markdown">
    <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  </div>
));
