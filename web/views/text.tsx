import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { Lines } from "../ui/lines.tsx";
import { Link } from "../ui/parts.tsx";
import { Repairs } from "../ui/repairs.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

export function TextPage({ route }: { route: Route }) {
  const answer = useView("text", route.text);
  useTitle(answer.model?.file.name ?? "");
  return (
    <Answered answer={answer}>
      {({ file, lines, earlier, later }) => (
        <div class="page">
          <h1>
            <Link to={file.route}>{file.name}</Link>
          </h1>
          <Repairs file={file} />
          {earlier !== undefined && <Link to={earlier}>Earlier lines</Link>}
          <Lines lines={lines} />
          {later !== undefined && <Link to={later}>Later lines</Link>}
        </div>
      )}
    </Answered>
  );
}
