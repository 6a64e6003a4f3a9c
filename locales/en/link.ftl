### Why a link cannot be made or opened.
