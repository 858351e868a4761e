import { Home } from "./features/home/Home";
import { useRoute } from "./route";
import { Notices } from "./ui/Notices";
import { World } from "./World";

export function App() {
  const { world, page } = useRoute();
  return (
    <>
      {world ? <World key={world} world={world} page={page} /> : <Home />}
      <Notices />
    </>
  );
}
