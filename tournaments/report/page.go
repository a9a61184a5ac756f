package report

// page is what a template is given. Only the part for its kind of page is set.
type page struct {
	Title  string
	League *league
	layout string // the template's name

	// Index and Folder lead from this page to the index and into the site's folder.
	Index, Folder string

	// Successor is what to load in place of this page when it is out of date. It is
	// empty for a page that every later site has too.
	Successor string

	Standings *standings
	Plot      *plot
	Cross     *crossTable
	Grid      *grid
	Team      *teamDetails
	Battles   *battlesDetails
}

// Link returns the address, from this page, of a page in the site's folder.
func (p page) Link(file string) string { return p.Folder + file + p.League.Query }

// HostRoot returns the address, from this page, of its host's first page.
func (p page) HostRoot() string {
	if p.Folder == "" {
		return "../" + p.League.Host.Root
	}
	return p.League.Host.Root
}

// pages returns, by path, what makes each page. A page is made only when it is
// rendered, since all of them together are too large to hold.
func (l *league) pages() map[string]func() page {
	pages := map[string]func() page{indexName: l.indexPage, inFolder(battlesName): l.battlesPage}
	for _, sheet := range l.Sheets {
		pages[inFolder(sheet.File)] = func() page { return l.sheetPage(sheet) }
	}
	for i, t := range l.Teams {
		pages[inFolder(t.File)] = func() page { return l.teamPage(i) }
	}
	for _, t := range l.departed {
		pages[inFolder(t.File)] = func() page { return l.departedPage(t) }
	}
	for _, onMap := range l.OnMaps {
		pages[inFolder(onMap.File)] = func() page { return l.mapPage(onMap) }
	}
	for i, table := range l.Earlier {
		pages[inFolder(table.File)] = func() page { return l.earlierPage(i) }
	}
	if len(l.Earlier) > 0 {
		pages[inFolder(historyName)] = l.historyPage
	}
	return pages
}

func (l *league) indexPage() page {
	p := page{Title: "Standings", League: l, layout: "index.html", Index: indexName + l.Query, Folder: folderName + "/"}
	p.Standings = l.current
	if len(l.Earlier) > 0 {
		p.Plot = l.plotLeaders(colouredLines)
	}
	if len(l.Sheets) == 0 {
		p.Cross = p.crossTable(sheet{First: 1, Last: len(l.Teams)})
	}
	return p
}

// innerPage returns a page in the site's folder whose address lasts.
func (l *league) innerPage(layout, title string) page {
	return page{Title: title, League: l, layout: layout, Index: "../" + indexName + l.Query}
}

// transientPage returns a page in the site's folder that a later site may lack.
func (l *league) transientPage(layout, title string) page {
	p := l.innerPage(layout, title)
	p.Successor = "../" + indexName
	return p
}
