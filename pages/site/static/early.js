/** Starts the page that came with the document, long before Streamlit has loaded. */

import { adoptEarlyPage } from "./page.js";

adoptEarlyPage();
