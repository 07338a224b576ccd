<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>Reset brings the red box back.</source>
        <translation>„Verwerfen“ holt den roten Rahmen zurück.</translation>
    </message>
    <message>
        <source>Drag the corners of the red box, and press Apply.</source>
        <translation>Ziehen Sie die Ecken des roten Rahmens und klicken Sie auf „Anwenden“.</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Drag on the ground to paint. Shift smooths, Ctrl inverts, and [ and ] change the size.</source>
        <translation>Ziehen Sie zum Malen über den Boden. Umschalt glättet, Strg kehrt um, [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>A tool is still running. Wait for it, or cancel it, before you paint.</source>
        <translation>Ein Werkzeug läuft noch. Warten Sie darauf oder brechen Sie es ab, bevor Sie malen.</translation>
    </message>
    <message>
        <source>Brush: %1, %2</source>
        <extracomment>An undo step. %1 is the name of a layer, and %2 that of what the brush does to it.</extracomment>
        <translation>Pinsel: %1, %2</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>E</source>
        <translation>O</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Add the shape to the rock, replace the rock with it, or keep the lower or the higher of the two.</source>
        <translation>Die Form zum Fels addieren, den Fels durch sie ersetzen oder den niedrigeren oder höheren Wert behalten.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>The rock is flat, so there was nothing to stretch.</source>
        <translation>Der Fels ist flach, es gab also nichts zu strecken.</translation>
    </message>
    <message>
        <source>Shift and scale the heights, or stretch them to fill a range.</source>
        <translation>Die Höhen verschieben und skalieren oder auf einen Bereich strecken.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Is added to every height.</source>
        <translation>Wird zu jeder Höhe addiert.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Multiplies the relief about the mean height. Below 0 it turns hills into hollows.</source>
        <translation>Multipliziert das Relief um die mittlere Höhe. Unter 0 werden Hügel zu Mulden.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Min. Höhe</translation>
    </message>
    <message>
        <source>Where the lowest rock ends up.</source>
        <translation>Die Höhe, die der tiefste Fels erhält.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Max. Höhe</translation>
    </message>
    <message>
        <source>Where the highest rock ends up.</source>
        <translation>Die Höhe, die der höchste Fels erhält.</translation>
    </message>
    <message>
        <source>Raises or lowers the rock, and scales its relief.</source>
        <translation>Hebt oder senkt den Fels und skaliert sein Relief.</translation>
    </message>
    <message>
        <source>Plates %L1 m across are too small for the map&apos;s cells, and were left out.</source>
        <translation>Schollen von %L1&#xa0;m sind zu klein für die Zellen der Karte und wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Plate size</source>
        <translation>Schollengröße</translation>
    </message>
    <message>
        <source>The distance between the largest cracks.</source>
        <translation>Der Abstand zwischen den größten Rissen.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Größenstufen</translation>
    </message>
    <message>
        <source>How many networks there are, each finer than the last.</source>
        <translation>Die Zahl der Rissnetze, jedes feiner als das vorige.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>That of the largest cracks; none is under two cells.</source>
        <translation>Die der größten Risse; keiner ist schmaler als zwei Zellen.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>That of the largest cracks.</source>
        <translation>Die der größten Risse.</translation>
    </message>
    <message>
        <source>Lifted edges</source>
        <translation>Randwölbung</translation>
    </message>
    <message>
        <source>How far the plates curl up beside a crack, as dried mud does. Below 0 they are rounded off.</source>
        <translation>Wie weit sich die Schollen am Riss aufwölben, wie getrockneter Schlamm. Unter 0 werden sie abgerundet.</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Welligkeit</translation>
    </message>
    <message>
        <source>How far the cracks wander from straight lines.</source>
        <translation>Wie weit die Risse von geraden Linien abweichen.</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Risse</translation>
    </message>
    <message>
        <source>Breaks the rock into plates, with a network of cracks.</source>
        <translation>Zerlegt den Fels mit einem Netz von Rissen in Schollen.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>A deep bowl, a wide floor with a central peak, or a shallow, slumped hollow with a bench.</source>
        <translation>Eine tiefe Schüssel, ein weiter Boden mit Zentralberg oder eine flache, eingesackte Mulde mit Terrasse.</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Schüssel</translation>
    </message>
    <message>
        <source>Central peak</source>
        <translation>Zentralberg</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>Unregelmäßig</translation>
    </message>
    <message>
        <source>At 1, the rim is above the floor by 0.22, 0.135 or 0.095 of the diameter, by profile.</source>
        <translation>Bei 1 liegt der Rand je nach Profil um das 0,22-, 0,135- oder 0,095-Fache des Durchmessers über dem Boden.</translation>
    </message>
    <message>
        <source>Rim noise</source>
        <translation>Randrauschen</translation>
    </message>
    <message>
        <source>How ragged and ribbed the rim is.</source>
        <translation>Wie zerklüftet und gerippt der Rand ist.</translation>
    </message>
    <message>
        <source>Surface noise to keep</source>
        <translation>Erhaltene Details</translation>
    </message>
    <message>
        <source>The old ground&apos;s relief that is finer than this stays in the crater.</source>
        <translation>Relief des alten Bodens, das feiner ist als dieser Wert, bleibt im Krater erhalten.</translation>
    </message>
    <message>
        <source>Greatest relief beneath</source>
        <translation>Max. Relief darunter</translation>
    </message>
    <message>
        <source>None is scattered where the rock under it varies by more than this. Set it below a fault&apos;s throw to keep them off the fault.</source>
        <translation>Wo der Fels stärker schwankt, wird keiner gestreut. Ein Wert unter der Sprunghöhe einer Verwerfung hält sie von ihr fern.</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Digs one impact crater, or scatters many.</source>
        <translation>Gräbt einen Einschlagkrater oder streut viele.</translation>
    </message>
    <message>
        <source>The fault&apos;s two ends are in one place, so nothing was changed.</source>
        <translation>Beide Enden der Verwerfung liegen am selben Ort, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The fault lies off the map, so nothing was changed.</source>
        <translation>Die Verwerfung liegt außerhalb der Karte, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The map resolves %1 subdivision steps along this fault, so it has no more.</source>
        <translation>Die Karte löst entlang dieser Verwerfung %1 Teilungsstufen auf, daher hat sie nicht mehr.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>One end of the control line; with none, the south-west corner.</source>
        <translation>Ein Ende der Leitlinie; ohne Angabe die Südwestecke.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Its other end; with none, the north-east corner.</source>
        <translation>Ihr anderes Ende; ohne Angabe die Nordostecke.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>How far the side that holds the north-west corner is raised, or if negative lowered.</source>
        <translation>Wie weit die Seite mit der Nordwestecke gehoben oder, bei negativem Wert, gesenkt wird.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The width of the scarp. It smooths the step, and not the line.</source>
        <translation>Die Breite der Bruchstufe. Sie glättet die Stufe, nicht die Linie.</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>How far the middle of the line bows to the right, on the way from its first end.</source>
        <translation>Wie weit sich die Mitte der Linie nach rechts biegt, vom ersten Ende aus gesehen.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>The fault runs on across the whole map, or dies out at the ends of the line. On a wrapping map it always dies out, so that the map tiles.</source>
        <translation>Die Verwerfung quert die ganze Karte oder läuft an den Enden der Linie aus. Auf einer umlaufenden Karte läuft sie immer aus, damit diese kachelbar bleibt.</translation>
    </message>
    <message>
        <source>Cross the map</source>
        <translation>Karte queren</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>The share of its length, at each end, over which a fault dies out.</source>
        <translation>Der Anteil ihrer Länge, über den eine Verwerfung an jedem Ende ausläuft.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The distance from the line over which the thrown side tilts back. At 0 it is half the length of a fault that dies out, and endless otherwise.</source>
        <translation>Der Abstand von der Linie, über den die versetzte Seite zurückkippt. Bei 0 ist es die halbe Länge einer auslaufenden Verwerfung, sonst unbegrenzt.</translation>
    </message>
    <message>
        <source>Subdivision steps</source>
        <translation>Teilungsstufen</translation>
    </message>
    <message>
        <source>How often the line&apos;s segments are cut in two, as far as the map resolves them.</source>
        <translation>Wie oft die Abschnitte der Linie halbiert werden, soweit die Karte sie auflöst.</translation>
    </message>
    <message>
        <source>Variation along</source>
        <translation>Variation längs</translation>
    </message>
    <message>
        <source>How far each cut strays along the line.</source>
        <translation>Wie weit jeder Teilungspunkt längs der Linie abweicht.</translation>
    </message>
    <message>
        <source>Variation across</source>
        <translation>Variation quer</translation>
    </message>
    <message>
        <source>How far each cut strays across the line.</source>
        <translation>Wie weit jeder Teilungspunkt quer zur Linie abweicht.</translation>
    </message>
    <message>
        <source>Crack length</source>
        <translation>Risslänge</translation>
    </message>
    <message>
        <source>How far cracks reach into the higher side, in lengths of their segment. One segment in five has one.</source>
        <translation>Wie weit Risse in die höhere Seite reichen, in Längen ihres Abschnitts. Jeder fünfte Abschnitt hat einen.</translation>
    </message>
    <message>
        <source>Crack width</source>
        <translation>Rissbreite</translation>
    </message>
    <message>
        <source>The step that makes the cracks, counted from the last. Each one more doubles their size.</source>
        <translation>Die Stufe, die die Risse erzeugt, von der letzten an gezählt. Jede weitere verdoppelt ihre Größe.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Spaltbreite</translation>
    </message>
    <message>
        <source>The width of a fissure between the two sides.</source>
        <translation>Die Breite einer Spalte zwischen den beiden Seiten.</translation>
    </message>
    <message>
        <source>Fissure depth</source>
        <translation>Spalttiefe</translation>
    </message>
    <message>
        <source>How far that fissure goes below the lower side.</source>
        <translation>Wie weit diese Spalte unter die tiefere Seite reicht.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Verwerfung</translation>
    </message>
    <message>
        <source>Breaks the rock along a jagged line, and throws one side up or down.</source>
        <translation>Bricht den Fels entlang einer gezackten Linie und hebt oder senkt eine Seite.</translation>
    </message>
    <message>
        <source>Slope threshold</source>
        <translation>Grenzneigung</translation>
    </message>
    <message>
        <source>Rock slides off steeper slopes. Hard rock stands steeper.</source>
        <translation>Von steileren Hängen rutscht der Fels ab. Harter Fels steht steiler.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How long it slides; in a step it goes at most one cell.</source>
        <translation>Wie lange er rutscht; pro Schritt höchstens eine Zelle weit.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Slumps steep rock into talus, and loses none of it.</source>
        <translation>Lässt steilen Fels zu Schutthalden abrutschen, ohne dass etwas verloren geht.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>From the ground to the cap.</source>
        <translation>Vom Boden bis zur Deckschicht.</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Steilwand</translation>
    </message>
    <message>
        <source>The share of that height that is cliff; the rest is talus.</source>
        <translation>Der Anteil der Steilwand an dieser Höhe; der Rest ist Schutthalde.</translation>
    </message>
    <message>
        <source>Talus angle</source>
        <translation>Haldenwinkel</translation>
    </message>
    <message>
        <source>The slope of the rubble under the cliff.</source>
        <translation>Die Neigung des Schutts unter der Steilwand.</translation>
    </message>
    <message>
        <source>Raggedness</source>
        <translation>Zerklüftung</translation>
    </message>
    <message>
        <source>How deeply bays and gullies cut the outline. At 0 it is a circle.</source>
        <translation>Wie tief Buchten und Rinnen in den Umriss schneiden. Bei 0 ist er ein Kreis.</translation>
    </message>
    <message>
        <source>Cap hardness</source>
        <translation>Deckschichthärte</translation>
    </message>
    <message>
        <source>Goes into the hardness layer, so that erosion spares the cap and the cliff.</source>
        <translation>Geht in die Härteebene ein, damit die Erosion Deckschicht und Steilwand verschont.</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Tafelberge</translation>
    </message>
    <message>
        <source>Raises mesas and buttes, with flat caps, cliffs and talus. Diameters are those of the caps.</source>
        <translation>Erzeugt Tafel- und Zeugenberge mit flacher Deckschicht, Steilwänden und Schutthalden. Die Durchmesser gelten für die Deckschicht.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Rolling hills, rounded lumps, sharp ridges, flat-topped blocks, or swirls.</source>
        <translation>Sanfte Hügel, runde Buckel, scharfe Grate, flache Blöcke oder Wirbel.</translation>
    </message>
    <message>
        <source>Perlin</source>
        <translation>Perlin</translation>
    </message>
    <message>
        <source>Billow</source>
        <translation>Bauschig</translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation>Grate</translation>
    </message>
    <message>
        <source>Voronoi</source>
        <translation>Voronoi</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>About how far the noise rises above its base and falls below it.</source>
        <translation>Wie weit das Rauschen etwa über seine Basis steigt und unter sie fällt.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The height about which the noise varies.</source>
        <translation>Die Höhe, um die das Rauschen schwankt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The width of the largest features.</source>
        <translation>Die Breite der größten Formen.</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>How many layers of detail there are, each half the size of the last.</source>
        <translation>Die Zahl der Detailstufen, jede halb so groß wie die vorige.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>How strong each layer of detail is, as a share of the last.</source>
        <translation>Die Stärke jeder Detailstufe, als Anteil der vorigen.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Shapes the bedrock with fractal noise.</source>
        <translation>Formt den Fels mit fraktalem Rauschen.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>How many fall on the map.</source>
        <translation>Wie viele auf die Karte fallen.</translation>
    </message>
    <message>
        <source>Rock that is less steep than this when the rain starts does not change.</source>
        <translation>Fels, der zu Beginn des Regens flacher ist, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much a drop can carry.</source>
        <translation>Wie viel ein Tropfen tragen kann.</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>How slowly all the rock gives way; the hardness layer slows it further.</source>
        <translation>Wie langsam der gesamte Fels nachgibt; die Härteebene bremst zusätzlich.</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>Tropfengröße</translation>
    </message>
    <message>
        <source>The finest gullies are a few times this wide; at 0 it is a 512th of the map. At half the size, four times as many drops do the same.</source>
        <translation>Die feinsten Rinnen sind wenige Male so breit; bei 0 ist es 1/512 der Karte. Bei halber Größe braucht es viermal so viele Tropfen.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Cuts branching gullies with running water, and spreads fans below them.</source>
        <translation>Schneidet mit fließendem Wasser verzweigte Rinnen ein und schüttet darunter Schwemmfächer auf.</translation>
    </message>
    <message>
        <source>The least diameter is above the greatest, so the two were swapped.</source>
        <translation>Der kleinste Durchmesser liegt über dem größten, daher wurden beide vertauscht.</translation>
    </message>
    <message>
        <source>%1 of %2 could not be placed: no ground that suits them was found.</source>
        <translation>%1 von %2 nicht platziert: Es wurde kein geeigneter Boden gefunden.</translation>
    </message>
    <message>
        <source>That place is off the map.</source>
        <translation>Diese Stelle liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>The mask protects that place.</source>
        <translation>Die Maske schützt diese Stelle.</translation>
    </message>
    <message>
        <source>Place one at</source>
        <translation>Einzeln bei</translation>
    </message>
    <message>
        <source>Makes a single one here. With none, they are scattered.</source>
        <translation>Setzt ein einzelnes Exemplar hierher. Ohne Angabe werden sie gestreut.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many are scattered.</source>
        <translation>Wie viele gestreut werden.</translation>
    </message>
    <message>
        <source>Least diameter</source>
        <translation>Min. Durchmesser</translation>
    </message>
    <message>
        <source>The width of the smallest.</source>
        <translation>Die Breite des kleinsten.</translation>
    </message>
    <message>
        <source>Greatest diameter</source>
        <translation>Max. Durchmesser</translation>
    </message>
    <message>
        <source>The width of the largest. On a wrapping map, none is wider than the map.</source>
        <translation>Die Breite des größten. Auf einer umlaufenden Karte ist keiner breiter als die Karte.</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Over 1, large ones are rare. Under 1, small ones are.</source>
        <translation>Über 1 sind große selten, unter 1 kleine.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Relief finer than this is the detail.</source>
        <translation>Feineres Relief gilt als Detail.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Takes detail out of the rock.</source>
        <translation>Nimmt dem Fels Details.</translation>
    </message>
    <message>
        <source>The share of the detail that is taken out.</source>
        <translation>Der Anteil der Details, der entfernt wird.</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Brings out the rock&apos;s detail.</source>
        <translation>Hebt die Details des Felses hervor.</translation>
    </message>
    <message>
        <source>How many times the detail is added again.</source>
        <translation>Wie oft die Details nochmals addiert werden.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Mächtigkeit</translation>
    </message>
    <message>
        <source>The height of a soft bed and a hard one together.</source>
        <translation>Die Höhe einer weichen und einer harten Schicht zusammen.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>How much the beds differ in thickness and hardness.</source>
        <translation>Wie stark sich die Schichten in Mächtigkeit und Härte unterscheiden.</translation>
    </message>
    <message>
        <source>That of the hardest beds; the soft ones have 0.</source>
        <translation>Die der härtesten Schichten; die weichen haben 0.</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Gesimse</translation>
    </message>
    <message>
        <source>How far the hard beds already stand out. At 0 the rock keeps its shape.</source>
        <translation>Wie weit die harten Schichten schon vorstehen. Bei 0 behält der Fels seine Form.</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Fallwinkel</translation>
    </message>
    <message>
        <source>The tilt of the beds. On a wrapping map they fold instead, so that it tiles.</source>
        <translation>Die Neigung der Schichten. Auf einer umlaufenden Karte falten sie sich stattdessen, damit sie kachelbar bleibt.</translation>
    </message>
    <message>
        <source>Dips towards</source>
        <translation>Fallrichtung</translation>
    </message>
    <message>
        <source>The compass bearing along which the beds go down.</source>
        <translation>Die Himmelsrichtung, in die die Schichten einfallen.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Lays hard and soft beds through the rock, and fills the hardness layer from them.</source>
        <translation>Legt harte und weiche Schichten durch den Fels und füllt daraus die Härteebene.</translation>
    </message>
    <message>
        <source>From the lowest ground to the highest.</source>
        <translation>Vom tiefsten bis zum höchsten Punkt.</translation>
    </message>
    <message>
        <source>The height of the lowest ground.</source>
        <translation>Die Höhe des tiefsten Punkts.</translation>
    </message>
    <message>
        <source>How strong each subdivision is, as a share of the last.</source>
        <translation>Die Stärke jeder Unterteilung, als Anteil der vorigen.</translation>
    </message>
    <message>
        <source>Centre height</source>
        <translation>Höhe der Mitte</translation>
    </message>
    <message>
        <source>Raises the middle of the map into a massif, or sinks it into a basin.</source>
        <translation>Hebt die Mitte der Karte zu einem Massiv oder senkt sie zu einem Becken.</translation>
    </message>
    <message>
        <source>Subdivision 1</source>
        <translation>Unterteilung 1</translation>
    </message>
    <message>
        <source>Makes rough hills by subdividing the map at random.</source>
        <translation>Erzeugt raue Hügel durch zufälliges Unterteilen der Karte.</translation>
    </message>
    <message>
        <source>Over 1, peaks are rare and plains are wide. Under 1, hollows are rare.</source>
        <translation>Über 1 sind Gipfel selten und Ebenen weit. Unter 1 sind Mulden selten.</translation>
    </message>
    <message>
        <source>Waves of map ÷ %1</source>
        <translation>Wellen: Karte ÷ %1</translation>
    </message>
    <message>
        <source>The strength of waves of the map&apos;s longest side divided by %1.</source>
        <translation>Die Stärke der Wellen, deren Länge die längste Kartenseite geteilt durch %1 ist.</translation>
    </message>
    <message>
        <source>Subdivision 2</source>
        <translation>Unterteilung 2</translation>
    </message>
    <message>
        <source>Makes rough hills by subdivision, with a gain for each wavelength.</source>
        <translation>Erzeugt raue Hügel durch Unterteilung, mit einer Verstärkung je Wellenlänge.</translation>
    </message>
    <message>
        <source>The rock is flat, so there was nothing to terrace.</source>
        <translation>Der Fels ist flach, es gab also nichts zu terrassieren.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>How many benches there are, from the lowest rock to the highest.</source>
        <translation>Die Zahl der Terrassen vom tiefsten bis zum höchsten Fels.</translation>
    </message>
    <message>
        <source>How much the steps differ in height.</source>
        <translation>Wie stark sich die Stufen in der Höhe unterscheiden.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>At 1 the benches are level, and the steps between them nearly sheer.</source>
        <translation>Bei 1 sind die Terrassen eben und die Stufen dazwischen fast senkrecht.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrassen</translation>
    </message>
    <message>
        <source>Cuts slopes into benches and steps.</source>
        <translation>Gliedert Hänge in Terrassen und Stufen.</translation>
    </message>
    <message>
        <source>The floor is above the ceiling, so the rock is level at the ceiling.</source>
        <translation>Die Untergrenze liegt über der Obergrenze, daher ist der Fels auf Höhe der Obergrenze eben.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Lower rock is filled to this height.</source>
        <translation>Tieferer Fels wird bis zu dieser Höhe aufgefüllt.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Higher rock is cut to this height.</source>
        <translation>Höherer Fels wird auf diese Höhe gekappt.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>The height over which a slope bends into the floor or the ceiling.</source>
        <translation>Die Höhe, über die ein Hang in die Unter- oder Obergrenze übergeht.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Fills hollows to a floor, and cuts peaks to a ceiling.</source>
        <translation>Füllt Mulden bis zu einer Untergrenze und kappt Gipfel an einer Obergrenze.</translation>
    </message>
    <message>
        <source>The size must be from %1 to %2 samples a side, not %3x%4.</source>
        <translation>Die Größe muss %1 bis %2 Rasterpunkte je Seite betragen, nicht %3x%4.</translation>
    </message>
    <message>
        <source>The cell must be from %1 to %2 m, not %3.</source>
        <translation>Die Zelle muss %1 bis %2&#xa0;m messen, nicht %3.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>The height of the rock.</source>
        <translation>Die Höhe des Felses.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>The depth of sand on the ground.</source>
        <translation>Die Tiefe des Sandes auf dem Boden.</translation>
    </message>
    <message>
        <source>Moving sand</source>
        <translation>Bewegter Sand</translation>
    </message>
    <message>
        <source>Sand that is blowing or sliding, as the depth that it would settle to.</source>
        <translation>Wehender oder rutschender Sand, als die Tiefe, die er abgelagert hätte.</translation>
    </message>
    <message>
        <source>Starting sand</source>
        <translation>Anfangssand</translation>
    </message>
    <message>
        <source>The sand as it was last laid or imported, which resetting the sand returns to.</source>
        <translation>Der Sand, wie er zuletzt aufgetragen oder importiert wurde; das Zurücksetzen stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>Dune scale</source>
        <translation>Dünenmaßstab</translation>
    </message>
    <message>
        <source>Multiplies dunes.size from place to place.</source>
        <translation>Multipliziert dunes.size örtlich.</translation>
    </message>
    <message>
        <source>How well the rock at the surface resists erosion: 0 is ordinary rock, and 1 never wears.</source>
        <translation>Wie gut der Fels an der Oberfläche der Erosion widersteht: 0 ist gewöhnlicher Fels, 1 wird nie abgetragen.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>How strongly tools and brushes act: fully at 1, and not at all at 0.</source>
        <translation>Wie stark Werkzeuge und Pinsel wirken: bei 1 voll, bei 0 gar nicht.</translation>
    </message>
    <message>
        <source>Wind turn</source>
        <translation>Winddrehung</translation>
    </message>
    <message>
        <source>Turns every wind clockwise, from place to place.</source>
        <translation>Dreht jeden Wind örtlich im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Wind strength</source>
        <translation>Windstärke</translation>
    </message>
    <message>
        <source>Multiplies the speed of every wind, from place to place.</source>
        <translation>Multipliziert örtlich die Geschwindigkeit jedes Windes.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Springs and rivers: the moisture that the ground never dries below.</source>
        <translation>Quellen und Flüsse: die Feuchte, unter die der Boden nie austrocknet.</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Bodenfeuchte</translation>
    </message>
    <message>
        <source>The water in the ground, from dry to soaked. At 0.25, no wind moves the sand.</source>
        <translation>Das Wasser im Boden, von trocken bis durchnässt. Bei 0,25 bewegt kein Wind den Sand.</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Vegetation</translation>
    </message>
    <message>
        <source>The share of the ground that plants cover.</source>
        <translation>Der Anteil des Bodens, den Pflanzen bedecken.</translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation>Sandquelle</translation>
    </message>
    <message>
        <source>Gives sand where it is above 0, and takes it away below.</source>
        <translation>Liefert über 0 Sand und nimmt ihn darunter weg.</translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation>Sandzufuhr</translation>
    </message>
    <message>
        <source>Keeps the ground bare at -1, thin enough for barchans at -0.5, and a dune sea at 1. At 0 it has what the wind brings.</source>
        <translation>Hält den Boden bei -1 kahl, bei -0,5 dünn genug für Barchane bedeckt und bei 1 als Dünenmeer. Bei 0 hat er, was der Wind bringt.</translation>
    </message>
    <message>
        <source>Dune height</source>
        <translation>Dünenhöhe</translation>
    </message>
    <message>
        <source>Multiplies dunes.height from place to place.</source>
        <translation>Multipliziert dunes.height örtlich.</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Freihalten</translation>
    </message>
    <message>
        <source>No sand rests where it is 0.5 or more, and the dunes around slope down to there.</source>
        <translation>Ab 0,5 bleibt kein Sand liegen, und die Dünen ringsum fallen dorthin ab.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Neither the wind nor a tool changes the ground where it is 1.</source>
        <translation>Wo der Wert 1 ist, ändern weder Wind noch Werkzeuge den Boden.</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Regime</translation>
    </message>
    <message>
        <source>One steady wind, several that take turns, or the prevailing wind of a latitude.</source>
        <translation>Ein stetiger Wind, mehrere im Wechsel oder der vorherrschende Wind einer geografischen Breite.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stetig</translation>
    </message>
    <message>
        <source>Wind rose</source>
        <translation>Windrose</translation>
    </message>
    <message>
        <source>By latitude</source>
        <translation>Nach Breitengrad</translation>
    </message>
    <message>
        <source>Blows from</source>
        <translation>Weht aus</translation>
    </message>
    <message>
        <source>The compass bearing that a steady wind comes from: 0 is north and 90 is east.</source>
        <translation>Die Richtung, aus der ein stetiger Wind kommt: 0 ist Norden, 90 ist Osten.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>The speed 10 m above flat land. Sand starts to blow just above 5 m/s; a stronger wind moves dunes faster without changing their size.</source>
        <translation>Die Geschwindigkeit 10&#xa0;m über flachem Land. Knapp über 5&#xa0;m/s beginnt Sand zu wehen; stärkerer Wind bewegt Dünen schneller, ohne ihre Größe zu ändern.</translation>
    </message>
    <message>
        <source>Winds</source>
        <translation>Winde</translation>
    </message>
    <message>
        <source>The winds of the rose, each with its bearing, its speed in m/s and its share of the time.</source>
        <translation>Die Winde der Rose, jeder mit Richtung, Geschwindigkeit in m/s und Zeitanteil.</translation>
    </message>
    <message>
        <source>Season length</source>
        <translation>Saisonlänge</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>One round of the rose&apos;s winds, as how many of its own lengths a dune could travel in it. Short seasons blend the winds into one pattern, and long ones rebuild the dunes for each.</source>
        <translation>Ein Durchlauf der Winde der Rose, gemessen daran, wie viele eigene Längen eine Düne darin wandern könnte. Kurze Saisons mischen die Winde zu einem Muster, lange formen die Dünen für jeden neu.</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>That of the map&apos;s centre; south is negative.</source>
        <translation>Der der Kartenmitte; Süden ist negativ.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>The latitudes from the map&apos;s south edge to its north edge. A wrapping map has one latitude, so that it tiles.</source>
        <translation>Die Breitengrade vom Süd- bis zum Nordrand der Karte. Eine umlaufende Karte hat nur einen, damit sie kachelbar bleibt.</translation>
    </message>
    <message>
        <source>The bearing from the equator to the north pole. The southern hemisphere is its mirror image.</source>
        <translation>Die Richtung vom Äquator bis zum Nordpol. Die Südhalbkugel ist ihr Spiegelbild.</translation>
    </message>
    <message>
        <source>What multiplies the speed, from the equator to either pole.</source>
        <translation>Der Faktor der Geschwindigkeit, vom Äquator bis zu den Polen.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Böen</translation>
    </message>
    <message>
        <source>How much the wind varies from place to place and over time. Gusts bend and fork the crests; at 0 the wind never varies, and crests straighten.</source>
        <translation>Wie stark der Wind örtlich und zeitlich schwankt. Böen biegen und gabeln die Kämme; bei 0 schwankt er nie, und die Kämme werden gerade.</translation>
    </message>
    <message>
        <source>Terrain steering</source>
        <translation>Geländeeinfluss</translation>
    </message>
    <message>
        <source>How much large rock forms slow the wind uphill, speed it downhill and turn it aside.</source>
        <translation>Wie stark große Felsformen den Wind bergauf bremsen, bergab beschleunigen und ablenken.</translation>
    </message>
    <message>
        <source>The distance over which the wind field is blurred. Rock much smaller than this shelters sand but does not steer the wind.</source>
        <translation>Die Strecke, über die das Windfeld geglättet wird. Viel kleinerer Fels schützt Sand, lenkt aber den Wind nicht.</translation>
    </message>
    <message>
        <source>Significant height</source>
        <translation>Hindernishöhe</translation>
    </message>
    <message>
        <source>The wind goes around rock that stands this far above its surroundings, and speeds up in the gaps.</source>
        <translation>Der Wind umströmt Fels, der seine Umgebung so weit überragt, und wird in den Lücken schneller.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The height of the sea or the water table, or none. It wets the ground beside it, and keeps the sand that blows in.</source>
        <translation>Die Höhe des Meeres oder des Grundwassers, falls vorhanden. Das Wasser befeuchtet den Boden daneben und hält hineingewehten Sand fest.</translation>
    </message>
    <message>
        <source>Wind over land</source>
        <translation>Wind über Land</translation>
    </message>
    <message>
        <source>The wind&apos;s speed over land, as a share of its speed over water.</source>
        <translation>Die Windgeschwindigkeit über Land, als Anteil derjenigen über Wasser.</translation>
    </message>
    <message>
        <source>Reach of damp air</source>
        <translation>Feuchtluftreichweite</translation>
    </message>
    <message>
        <source>How far downwind of water and springs the air is humid enough to dampen the ground.</source>
        <translation>Wie weit die Luft im Lee von Wasser und Quellen feucht genug ist, um den Boden zu befeuchten.</translation>
    </message>
    <message>
        <source>Drying time</source>
        <translation>Trocknungszeit</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>The time in which ground that is no longer fed loses two thirds of its moisture.</source>
        <translation>Die Zeit, in der Boden ohne Zufluss zwei Drittel seiner Feuchte verliert.</translation>
    </message>
    <message>
        <source>Sand from shores</source>
        <translation>Sand von Ufern</translation>
    </message>
    <message>
        <source>How strong a source the dry ground just downwind of water and springs is.</source>
        <translation>Wie viel Sand der trockene Boden direkt im Lee von Wasser und Quellen liefert.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>m/year</source>
        <translation>m/Jahr</translation>
    </message>
    <message>
        <source>How fast plants grow, in a year of blowing wind. They die where sand buries or undermines them faster than this.</source>
        <translation>Wie schnell Pflanzen in einem Jahr mit Wind wachsen. Sie sterben, wo Sand sie schneller begräbt oder freilegt.</translation>
    </message>
    <message>
        <source>Taller plants take longer to grow, and longer to bury.</source>
        <translation>Höhere Pflanzen wachsen länger und werden später begraben.</translation>
    </message>
    <message>
        <source>How readily plants take root on dry ground. At 0 they spread only where it is moist.</source>
        <translation>Wie leicht Pflanzen auf trockenem Boden Wurzeln schlagen. Bei 0 breiten sie sich nur aus, wo es feucht ist.</translation>
    </message>
    <message>
        <source>Repose angle</source>
        <translation>Schüttwinkel</translation>
    </message>
    <message>
        <source>The steepest slope that sand holds, and so the slope of slip faces.</source>
        <translation>Die steilste Neigung, die Sand hält, und damit die der Rutschhänge.</translation>
    </message>
    <message>
        <source>Ramp angle</source>
        <translation>Luvwinkel</translation>
    </message>
    <message>
        <source>× repose</source>
        <translation>× Schüttw.</translation>
    </message>
    <message>
        <source>The steepest windward slope that the wind cuts, as a fraction of the repose angle. A steeper ramp makes taller dunes.</source>
        <translation>Der steilste Luvhang, den der Wind formt, als Bruchteil des Schüttwinkels. Ein steilerer Luvhang ergibt höhere Dünen.</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Zufuhr</translation>
    </message>
    <message>
        <source>How laden the wind is as it enters an open map. At 0 the map is slowly swept bare.</source>
        <translation>Wie beladen der Wind in eine offene Karte eintritt. Bei 0 wird die Karte langsam leer gefegt.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of settled sand. Heavier sand needs a stronger wind, and its dunes move more slowly.</source>
        <translation>Die Masse eines Kubikmeters abgelagerten Sandes. Schwererer Sand braucht stärkeren Wind, und seine Dünen wandern langsamer.</translation>
    </message>
    <message>
        <source>Source rate</source>
        <translation>Quellrate</translation>
    </message>
    <message>
        <source>The depth that a painted source gives, or a sink takes, at full strength in a year of blowing wind.</source>
        <translation>Die Sandtiefe, die eine gemalte Quelle bei voller Stärke in einem Jahr mit Wind liefert oder eine Senke nimmt.</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>Kriechen</translation>
    </message>
    <message>
        <source>The part of the sand that rolls, in proportion to saltation and suspension. It climbs no slope past the ramp angle, and veers downhill.</source>
        <translation>Der rollende Teil des Sandes, im Verhältnis zu Saltation und Suspension. Er erklimmt keinen Hang über dem Luvwinkel und driftet bergab.</translation>
    </message>
    <message>
        <source>Saltation</source>
        <translation>Saltation</translation>
    </message>
    <message>
        <source>The part of the sand that hops. It climbs steeper ground than creep does. With all three at 0, all the sand hops.</source>
        <translation>Der springende Teil des Sandes. Er erklimmt steilere Hänge als der kriechende. Sind alle drei 0, springt der ganze Sand.</translation>
    </message>
    <message>
        <source>Suspension</source>
        <translation>Suspension</translation>
    </message>
    <message>
        <source>The part of the sand that flies, up to nine tenths of it all. It crosses water, plants and hollows, and settles in calm air.</source>
        <translation>Der fliegende Teil des Sandes, bis zu neun Zehntel des Ganzen. Er überquert Wasser, Pflanzen und Mulden und setzt sich in ruhiger Luft ab.</translation>
    </message>
    <message>
        <source>Launch factor</source>
        <translation>Absprungfaktor</translation>
    </message>
    <message>
        <source>The speed at which a grain hops, as a share of the wind&apos;s. Hops longer than a few cells soften brinks and erase small dunes.</source>
        <translation>Die Geschwindigkeit, mit der ein Korn springt, als Anteil der des Windes. Sprünge über mehr als einige Zellen runden Dünenkanten ab und tilgen kleine Dünen.</translation>
    </message>
    <message>
        <source>Abrasion</source>
        <translation>Windschliff</translation>
    </message>
    <message>
        <source>How fast blown sand wears bare, level rock of hardness 0, under a laden wind of 10 m/s. Above 0, playing changes the bedrock.</source>
        <translation>Wie schnell Flugsand kahlen, ebenen Fels der Härte 0 bei beladenem Wind von 10&#xa0;m/s abträgt. Über 0 verändert das Abspielen den Fels.</translation>
    </message>
    <message>
        <source>The distance between mature crests. A dune needs at least 25 cells.</source>
        <translation>Der Abstand zwischen ausgereiften Kämmen. Eine Düne braucht mindestens 25 Zellen.</translation>
    </message>
    <message>
        <source>Lowers the dunes towards their troughs, and leaves every crest where it is. Raising it again brings them back.</source>
        <translation>Senkt die Dünen zu ihren Tälern hin ab und lässt jeden Kamm an seinem Ort. Ein höherer Wert holt sie zurück.</translation>
    </message>
    <message>
        <source>Riding dunes</source>
        <translation>Aufsitzende Dünen</translation>
    </message>
    <message>
        <source>× size</source>
        <translation>× Größe</translation>
    </message>
    <message>
        <source>The size of smaller dunes that ride on the large ones, or 0 for none. The large ones need 100 cells, and the small ones get at least 25.</source>
        <translation>Die Größe kleinerer Dünen, die auf den großen sitzen, oder 0 für keine. Die großen brauchen 100 Zellen, die kleinen erhalten mindestens 25.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Sand leaves an open map downwind and arrives from upwind. A wrapping map tiles, and keeps all its sand.</source>
        <translation>Sand verlässt eine offene Karte im Lee und kommt von Luv herein. Eine umlaufende Karte ist kachelbar und behält all ihren Sand.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umlaufend</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Plane dimension X</source>
        <translation>Plane dimension X</translation>
    </message>
    <message>
        <source>Plane dimension Y</source>
        <translation>Plane dimension Y</translation>
    </message>
    <message>
        <source>Displace strength</source>
        <translation>Displace strength</translation>
    </message>
    <message>
        <source>Displace midlevel</source>
        <translation>Displace midlevel</translation>
    </message>
    <message>
        <source>16-bit PNG</source>
        <translation>16-Bit-PNG</translation>
    </message>
    <message>
        <source>16-bit raw (.r16)</source>
        <translation>16-Bit-Raw (.r16)</translation>
    </message>
    <message>
        <source>16-bit raw (.raw)</source>
        <translation>16-Bit-Raw (.raw)</translation>
    </message>
    <message>
        <source>32-bit float raw</source>
        <translation>32-Bit-Float-Raw</translation>
    </message>
    <message>
        <source>Float OpenEXR</source>
        <translation>Float-OpenEXR</translation>
    </message>
    <message>
        <source>Float GeoTIFF</source>
        <translation>Float-GeoTIFF</translation>
    </message>
    <message>
        <source>Binary glTF mesh</source>
        <translation>glTF-Mesh (binär)</translation>
    </message>
    <message>
        <source>Text glTF mesh</source>
        <translation>glTF-Mesh (Text)</translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation>OBJ-Mesh</translation>
    </message>
    <message>
        <source>Cannot export %1: the name must end in one of %2. A folder needs an engine.</source>
        <translation>%1 kann nicht exportiert werden: Der Name muss eine der Endungen %2 haben. Ein Ordner braucht eine Engine.</translation>
    </message>
    <message>
        <source>Region size</source>
        <translation>Region size</translation>
    </message>
    <message>
        <source>Vertex spacing</source>
        <translation>Vertex spacing</translation>
    </message>
    <message>
        <source>Import scale</source>
        <translation>Import scale</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Height offset</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Map scale X</source>
        <translation>Map scale X</translation>
    </message>
    <message>
        <source>Map scale Y</source>
        <translation>Map scale Y</translation>
    </message>
    <message>
        <source>Map scale Z</source>
        <translation>Map scale Z</translation>
    </message>
    <message>
        <source>An export must be from %1 to %2 samples a side, not %3.</source>
        <translation>Ein Export muss %1 bis %2 Rasterpunkte je Seite haben, nicht %3.</translation>
    </message>
    <message>
        <source>A mesh is made of the layer &quot;height&quot;, so it cannot hold &quot;%1&quot;.</source>
        <translation>Ein Mesh entsteht aus der Ebene „height“ und kann daher „%1“ nicht enthalten.</translation>
    </message>
    <message>
        <source>Tiles follow an engine&apos;s rules, so they need an engine.</source>
        <translation>Kacheln folgen den Regeln einer Engine und brauchen daher eine.</translation>
    </message>
    <message>
        <source>This engine needs square cells, so the ground fills %1 of the samples, and the rest lie past its edge.</source>
        <translation>Diese Engine braucht quadratische Zellen, daher füllt das Gelände %1 der Rasterpunkte, und der Rest liegt jenseits seines Randes.</translation>
    </message>
    <message>
        <source>A POV-Ray scene is not cut into tiles.</source>
        <translation>Eine POV-Ray-Szene wird nicht in Kacheln geteilt.</translation>
    </message>
    <message>
        <source>Those tiles come to %1 samples, and the most is %2 a side.</source>
        <translation>Diese Kacheln ergeben %1 Rasterpunkte, möglich sind höchstens %2 je Seite.</translation>
    </message>
    <message>
        <source>%1 in those tiles</source>
        <translation>%1 in diesen Kacheln</translation>
    </message>
    <message>
        <source>This engine does not take %1, so the same ground has been resampled to %2, the nearest that it does.</source>
        <translation>Diese Engine akzeptiert %1 nicht, daher wurde dasselbe Gelände auf %2 umgerechnet, die nächste zulässige Größe.</translation>
    </message>
    <message>
        <source>At most %1 triangles, in metres: x east, y up and z south.</source>
        <translation>Höchstens %1 Dreiecke, in Metern: x nach Osten, y nach oben, z nach Süden.</translation>
    </message>
    <message>
        <source>%1 m apart</source>
        <translation>im Abstand von %1&#xa0;m</translation>
    </message>
    <message>
        <source>%1 m apart eastward and %2 m southward</source>
        <translation>im Abstand von %1&#xa0;m nach Osten und %2&#xa0;m nach Süden</translation>
    </message>
    <message>
        <source>south row first</source>
        <translation>südliche Zeile zuerst</translation>
    </message>
    <message>
        <source>north row first</source>
        <translation>nördliche Zeile zuerst</translation>
    </message>
    <message>
        <source>%1 samples, %2, %3.</source>
        <extracomment>Such as &quot;512x512 samples, 1 m apart, north row first.&quot;</extracomment>
        <translation>%1 Rasterpunkte, %2, %3.</translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share their edges.</source>
        <translation>Das gilt für jede der %1 Kacheln, die gemeinsame Ränder haben.</translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share no edge.</source>
        <translation>Das gilt für jede der %1 Kacheln, die keine gemeinsamen Ränder haben.</translation>
    </message>
    <message>
        <source>0 is %1 and 65535 is %2, in steps of %3.</source>
        <translation>0 entspricht %1 und 65535 entspricht %2, in Schritten von %3.</translation>
    </message>
    <message>
        <source>Values are floats, in %1.</source>
        <translation>Die Werte sind Gleitkommazahlen, in %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Render it with</source>
        <translation>Rendern mit</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The file or folder.</source>
        <translation>Die Datei oder der Ordner.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>An engine gets a folder with all that it needs.</source>
        <translation>Eine Engine erhält einen Ordner mit allem, was sie braucht.</translation>
    </message>
    <message>
        <source>A single file</source>
        <translation>Eine einzelne Datei</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Height is the bedrock with the sand on it.</source>
        <translation>Die Höhe ist der Fels samt dem Sand darauf.</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Samples from west to east, over the same ground. At 0 it follows the map.</source>
        <translation>Rasterpunkte von West nach Ost, über dasselbe Gelände. Bei 0 wie die Karte.</translation>
    </message>
    <message>
        <source>Samples from north to south. At 0 the cells are square.</source>
        <translation>Rasterpunkte von Nord nach Süd. Bei 0 sind die Zellen quadratisch.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>How many tiles to cut the map&apos;s longer side into.</source>
        <translation>In wie viele Kacheln die längere Seite der Karte geteilt wird.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>The most that a mesh may have.</source>
        <translation>Die Höchstzahl für ein Mesh.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Which way green points in a normal map or a flow map.</source>
        <translation>Wohin Grün in einer Normal-Map oder Flow-Map zeigt.</translation>
    </message>
    <message>
        <source>Up (OpenGL)</source>
        <translation>Oben (OpenGL)</translation>
    </message>
    <message>
        <source>Down (DirectX)</source>
        <translation>Unten (DirectX)</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Bytereihenfolge</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Flip vertically</translation>
    </message>
    <message>
        <source>Terrain size X</source>
        <translation>Terrain size X</translation>
    </message>
    <message>
        <source>Terrain size Y</source>
        <translation>Terrain size Y</translation>
    </message>
    <message>
        <source>Terrain size Z</source>
        <translation>Terrain size Z</translation>
    </message>
    <message>
        <source>Position Y</source>
        <translation>Position Y</translation>
    </message>
    <message>
        <source>Section size, in quads</source>
        <translation>Section size, in Quads</translation>
    </message>
    <message>
        <source>Sections per component, each way</source>
        <translation>Sections per component, je Achse</translation>
    </message>
    <message>
        <source>Number of components X</source>
        <translation>Number of components X</translation>
    </message>
    <message>
        <source>Number of components Y</source>
        <translation>Number of components Y</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Scale X</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Scale Y</translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation>Scale Z</translation>
    </message>
    <message>
        <source>Location Z</source>
        <translation>Location Z</translation>
    </message>
    <message>
        <source>there is no room for all of it.</source>
        <translation>Der Platz reicht nicht für alles.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>its header promises %1x%2 numbers, and it holds %3.</source>
        <translation>Der Dateikopf kündigt %1x%2 Zahlen an, enthalten sind aber %3.</translation>
    </message>
    <message>
        <source>column %1 of row %2 is not a number.</source>
        <translation>Spalte %1 in Zeile %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Its coordinate system is from %1.</source>
        <translation>Das Koordinatensystem stammt aus %1.</translation>
    </message>
    <message>
        <source>%1 is not understood, and is ignored.</source>
        <translation>%1 ist nicht auswertbar und wird ignoriert.</translation>
    </message>
    <message>
        <source>an ESRI ASCII grid</source>
        <translation>ESRI-ASCII-Raster</translation>
    </message>
    <message>
        <source>Its colour channels differ, and red is used. If the colours are Mapbox or Terrarium heights, choose that coding.</source>
        <translation>Die Farbkanäle unterscheiden sich; Rot wird verwendet. Sind die Farben Mapbox- oder Terrarium-Höhen, wählen Sie diese Kodierung.</translation>
    </message>
    <message>
        <source>Mapbox and Terrarium heights need three channels of 8 bits.</source>
        <translation>Mapbox- und Terrarium-Höhen brauchen drei Kanäle mit 8 Bit.</translation>
    </message>
    <message>
        <source>it has more than %1 bands, or tiles of more than %2 samples a side.</source>
        <translation>Die Datei hat mehr als %1 Bänder oder Kacheln mit mehr als %2 Rasterpunkten je Seite.</translation>
    </message>
    <message>
        <source>it holds complex numbers or signed bytes, which are not supported.</source>
        <translation>Die Datei enthält komplexe Zahlen oder Bytes mit Vorzeichen, die nicht unterstützt werden.</translation>
    </message>
    <message>
        <source>it is stored on its side. Save it upright first.</source>
        <translation>Das Bild ist auf der Seite liegend gespeichert. Speichern Sie es zuerst aufrecht.</translation>
    </message>
    <message>
        <source>a TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>only its name can say where it lies, so that must hold its corner, as N36W113.hgt does.</source>
        <translation>Nur der Name gibt die Lage an, er muss daher die Ecke enthalten, wie bei N36W113.hgt.</translation>
    </message>
    <message>
        <source>an SRTM tile: %1 bytes are not 1201x1201, 1801x3601 or 3601x3601 samples</source>
        <translation>SRTM-Raster: %1 Bytes sind nicht 1201x1201, 1801x3601 oder 3601x3601 Rasterpunkte</translation>
    </message>
    <message>
        <source>it is not an OpenEXR file.</source>
        <translation>Es ist keine OpenEXR-Datei.</translation>
    </message>
    <message>
        <source>its tiles are more than %1 samples a side.</source>
        <translation>Die Kacheln haben mehr als %1 Rasterpunkte je Seite.</translation>
    </message>
    <message>
        <source>it has no channel Y or R, only %1.</source>
        <translation>Die Datei hat keinen Kanal Y oder R, nur %1.</translation>
    </message>
    <message>
        <source>Its channel %1 is used.</source>
        <translation>Der Kanal %1 wird verwendet.</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1).</source>
        <translation>Die Datei ist unvollständig oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>the name must end in one of .%1.</source>
        <translation>Der Name muss eine der Endungen .%1 haben.</translation>
    </message>
    <message>
        <source>every sample is a void.</source>
        <translation>Alle Rasterpunkte sind Datenlücken.</translation>
    </message>
    <message>
        <source>its coordinate system may refer to other files, which an import never opens. Give it one with an EPSG code, as gdalwarp can.</source>
        <translation>Das Koordinatensystem verweist möglicherweise auf andere Dateien, die ein Import nie öffnet. Weisen Sie eines mit EPSG-Code zu, etwa mit gdalwarp.</translation>
    </message>
    <message>
        <source>it is not %1.</source>
        <translation>Die Datei ist kein %1.</translation>
    </message>
    <message>
        <source>it is damaged, or is not %1 (%2).</source>
        <translation>Die Datei ist beschädigt oder kein %1 (%2).</translation>
    </message>
    <message>
        <source>it is damaged (%1).</source>
        <translation>Die Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>Its cells are in degrees, and are measured at latitude %L1°.</source>
        <translation>Die Zellen sind in Grad angegeben und werden bei %L1° Breite gemessen.</translation>
    </message>
    <message>
        <source>Its cells are in units of %L1 m. Its heights are in metres, unless it or you say otherwise.</source>
        <translation>Die Zellen sind in Einheiten von %L1&#xa0;m angegeben. Die Höhen gelten als Meter, sofern die Datei oder Sie nichts anderes angeben.</translation>
    </message>
    <message>
        <source>Its projection stretches the ground, so its cells are measured at latitude %L1°.</source>
        <translation>Die Projektion verzerrt das Gelände, daher werden die Zellen bei %L1° Breite gemessen.</translation>
    </message>
    <message>
        <source>It has no coordinate system, so its cells are taken to be in metres.</source>
        <translation>Die Datei hat kein Koordinatensystem, daher gelten ihre Zellenmaße als Meter.</translation>
    </message>
    <message>
        <source>its corners are not on the globe, so its cells cannot be in degrees.</source>
        <translation>Die Ecken liegen nicht auf dem Globus, daher können die Zellen nicht in Grad angegeben sein.</translation>
    </message>
    <message>
        <source>It has no coordinate system, but its cells look like degrees, and are measured at latitude %1°.</source>
        <translation>Die Datei hat kein Koordinatensystem, aber ihre Zellenmaße sehen nach Grad aus und werden bei %1° Breite gemessen.</translation>
    </message>
    <message>
        <source>its rows do not run from west to east. Turn it north up first, as gdalwarp does.</source>
        <translation>Die Zeilen verlaufen nicht von West nach Ost. Norden Sie die Datei zuerst ein, etwa mit gdalwarp.</translation>
    </message>
    <message>
        <source>its cells have no size on the ground.</source>
        <translation>Die Zellen haben am Boden keine Ausdehnung.</translation>
    </message>
    <message>
        <source>Its south row comes first, so it has been turned north up.</source>
        <translation>Die südliche Zeile steht zuerst, daher wurde Norden nach oben gewendet.</translation>
    </message>
    <message>
        <source>Its east column comes first, so it has been turned west to the left.</source>
        <translation>Die östliche Spalte steht zuerst, daher wurde Westen nach links gewendet.</translation>
    </message>
    <message>
        <source>A map cannot take its size and cell from this file. %1</source>
        <translation>Eine Karte kann Größe und Zelle nicht aus dieser Datei übernehmen. %1</translation>
    </message>
    <message>
        <source>The map is %1 samples, %L2 m apart.</source>
        <translation>Die Karte hat %1 Rasterpunkte im Abstand von %L2&#xa0;m.</translation>
    </message>
    <message>
        <source>The file&apos;s own cell is %L1 m.</source>
        <translation>Die Zelle der Datei misst %L1&#xa0;m.</translation>
    </message>
    <message>
        <source>The file has no cell of its own.</source>
        <translation>Die Datei hat keine eigene Zellengröße.</translation>
    </message>
    <message>
        <source>Any sand and painted layers are stretched to match.</source>
        <translation>Sand und gemalte Ebenen werden passend gestreckt.</translation>
    </message>
    <message>
        <source>The map no longer tiles, so its edges are open.</source>
        <translation>Die Karte ist nicht mehr kachelbar, daher sind ihre Ränder offen.</translation>
    </message>
    <message>
        <source>Its last row and column repeat the first, and are left out of a map that tiles.</source>
        <translation>Die letzte Zeile und Spalte wiederholen die erste und entfallen bei einer kachelbaren Karte.</translation>
    </message>
    <message>
        <source>Resampled from %1 to the map&apos;s %2.</source>
        <translation>Von %1 auf die %2 der Karte umgerechnet.</translation>
    </message>
    <message>
        <source>It is not the map&apos;s shape, so it is stretched to %L1 times its width for its height.</source>
        <translation>Die Datei hat nicht die Form der Karte, daher wird ihre Breite im Verhältnis zur Höhe mit dem Faktor %L1 gestreckt.</translation>
    </message>
    <message>
        <source>Its %L1 m by %L2 m of ground are fitted to the map&apos;s %L3 m by %L4 m, which changes its slopes.</source>
        <translation>Die %L1&#xa0;m × %L2&#xa0;m Gelände werden in die %L3&#xa0;m × %L4&#xa0;m der Karte eingepasst, was die Neigungen ändert.</translation>
    </message>
    <message>
        <source>Whether bedrock is stretched over the map, or gives it its own size and cell.</source>
        <translation>Ob der Fels über die Karte gestreckt wird oder ihr seine Größe und Zelle vorgibt.</translation>
    </message>
    <message>
        <source>Fit the file to the map</source>
        <translation>Datei in Karte einpassen</translation>
    </message>
    <message>
        <source>Take the file&apos;s size</source>
        <translation>Größe der Datei übernehmen</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>Der Abstand zwischen den Rasterpunkten.</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Schwarz ist</translation>
    </message>
    <message>
        <source>What the lowest value that the file could hold stands for.</source>
        <translation>Wofür der kleinste mögliche Wert der Datei steht.</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Weiß ist</translation>
    </message>
    <message>
        <source>What the highest value that the file could hold stands for.</source>
        <translation>Wofür der größte mögliche Wert der Datei steht.</translation>
    </message>
    <message>
        <source>What to do with the steps in an 8-bit file.</source>
        <translation>Was mit den Stufen einer 8-Bit-Datei geschieht.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Smooth away</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Which row is first in a file that does not say; in Unity&apos;s, the south.</source>
        <translation>Welche Zeile zuerst steht, wenn die Datei es nicht angibt; bei Unity die südliche.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Höhen in</translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s heights: what it says, or else metres.</source>
        <translation>Die Einheit der Höhen einer Höhendatei: die dort angegebene, sonst Meter.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Cells are in</source>
        <translation>Zellen in</translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s cells.</source>
        <translation>Die Einheit der Zellen einer Höhendatei.</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>How a colour stands for a value.</source>
        <translation>Wie eine Farbe für einen Wert steht.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Mapbox</source>
        <translation>Mapbox</translation>
    </message>
    <message>
        <source>Terrarium</source>
        <translation>Terrarium</translation>
    </message>
    <message>
        <source>The samples in a row of a raw file.</source>
        <translation>Die Rasterpunkte in einer Zeile einer Raw-Datei.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Datentyp</translation>
    </message>
    <message>
        <source>What a raw file holds: floats if it is .r32, and otherwise 16 bits.</source>
        <translation>Was eine Raw-Datei enthält: Gleitkommazahlen bei .r32, sonst 16 Bit.</translation>
    </message>
    <message>
        <source>By extension</source>
        <translation>Nach Endung</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>16-bit signed</source>
        <translation>16 Bit mit Vorzeichen</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32-Bit-Float</translation>
    </message>
    <message>
        <source>The byte order of a raw file.</source>
        <translation>Die Bytereihenfolge einer Raw-Datei.</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>Black is %1 and white is %2, as it records.</source>
        <translation>Laut Datei ist Schwarz %1 und Weiß %2.</translation>
    </message>
    <message>
        <source>It has no range for this layer, so black is taken as %1 and white as %2. Give a range to change that.</source>
        <translation>Die Datei hat keinen Bereich für diese Ebene, daher gilt Schwarz als %1 und Weiß als %2. Geben Sie einen Bereich an, um das zu ändern.</translation>
    </message>
    <message>
        <source>A range must rise, and %L1 to %L2 does not.</source>
        <translation>Ein Bereich muss ansteigen; %L1 bis %L2 tut das nicht.</translation>
    </message>
    <message>
        <source>%1 holds heights, and a range is only for integer images or values from 0 to 1.</source>
        <translation>%1 enthält Höhen; ein Bereich gilt nur für Ganzzahlbilder oder Werte von 0 bis 1.</translation>
    </message>
    <message>
        <source>Its heights are in units of %L1 m.</source>
        <translation>Die Höhen sind in Einheiten von %L1&#xa0;m angegeben.</translation>
    </message>
    <message>
        <source>Its values are from 0 to 1, and are taken as metres. If they stand for more, give the range.</source>
        <translation>Die Werte reichen von 0 bis 1 und gelten als Meter. Stehen sie für mehr, geben Sie den Bereich an.</translation>
    </message>
    <message>
        <source>It has 8 bits, and its steps of %1 have been smoothed away.</source>
        <translation>Die Datei hat 8 Bit; ihre Stufen von %1 wurden geglättet.</translation>
    </message>
    <message>
        <source>It has 8 bits, so it rises in steps of %1. These terraces can be smoothed.</source>
        <translation>Die Datei hat 8 Bit und steigt daher in Stufen von %1. Diese Terrassen lassen sich glätten.</translation>
    </message>
    <message>
        <source>column %1 of row %2 is %3, but %4 must be from %5 to %6.</source>
        <translation>Spalte %1 in Zeile %2 ist %3, aber %4 muss zwischen %5 und %6 liegen.</translation>
    </message>
    <message>
        <source>Its cells are %L1 m by %L2 m, so it has been resampled from %3x%4 to make them square.</source>
        <translation>Die Zellen messen %L1&#xa0;m × %L2&#xa0;m, daher wurde die Datei von %3x%4 auf quadratische Zellen umgerechnet.</translation>
    </message>
    <message>
        <source>Voids filled from the ground around them: %1.</source>
        <translation>Aus der Umgebung gefüllte Datenlücken: %1.</translation>
    </message>
    <message>
        <source>it is not a PNG or a JPEG.</source>
        <translation>Die Datei ist weder PNG noch JPEG.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>its header promises more than the file holds, so it is cut short or damaged.</source>
        <translation>Der Dateikopf kündigt mehr an, als die Datei enthält; sie ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>it is %1x%2, and must be from %3 to %4 samples a side.</source>
        <translation>Die Datei misst %1x%2, muss aber %3 bis %4 Rasterpunkte je Seite haben.</translation>
    </message>
    <message>
        <source>Give its size: %1 would fit, either way round.</source>
        <translation>Geben Sie die Größe an. Passend, auch vertauscht: %1.</translation>
    </message>
    <message>
        <source>its %3 bytes are not %1x%2 samples of %4 bytes.</source>
        <translation>%3 Bytes sind nicht %1x%2 Rasterpunkte zu %4 Byte.</translation>
    </message>
    <message>
        <source>its %2 bytes are not whole rows of %1 samples of %3 bytes.</source>
        <translation>%2 Bytes ergeben keine ganzen Zeilen aus %1 Rasterpunkten zu %3 Byte.</translation>
    </message>
    <message>
        <source>It is taken to have the map&apos;s size, though it could also be %1x%1.</source>
        <translation>Es wird die Größe der Karte angenommen, möglich wäre aber auch %1x%1.</translation>
    </message>
    <message>
        <source>its %3 bytes are not a square of %4-byte samples, nor the map&apos;s %1x%2.</source>
        <translation>%3 Bytes ergeben weder ein Quadrat aus Rasterpunkten zu %4 Byte noch die %1x%2 der Karte.</translation>
    </message>
    <message>
        <source>its %1 bytes are not a square of %2-byte samples.</source>
        <translation>%1 Bytes ergeben kein Quadrat aus Rasterpunkten zu %2 Byte.</translation>
    </message>
    <message>
        <source>A raw file does not say its size, so it is taken to be square.</source>
        <translation>Eine Raw-Datei nennt ihre Größe nicht und gilt daher als quadratisch.</translation>
    </message>
    <message>
        <source>It looks like noise, and would not in the other byte order.</source>
        <translation>Die Datei sieht wie Rauschen aus, in der anderen Bytereihenfolge dagegen nicht.</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or wrong in %2.</source>
        <translation>„%1“ fehlt in %2 oder ist falsch.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 ist beschädigt (%2).</translation>
    </message>
    <message>
        <source>it was saved by a newer Khamsin, in format %1; this one reads up to %2.</source>
        <translation>Die Datei stammt von einem neueren Khamsin und hat Format %1; dieses liest bis Format %2.</translation>
    </message>
    <message>
        <source>%1 does not hold %2x%3 samples.</source>
        <translation>%1 enthält nicht %2x%3 Rasterpunkte.</translation>
    </message>
    <message>
        <source>%1 holds values that are not numbers.</source>
        <translation>%1 enthält Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
        <source>The folder&apos;s name is empty.</source>
        <translation>Der Ordnername ist leer.</translation>
    </message>
    <message>
        <source>a folder has that name.</source>
        <translation>Ein Ordner trägt diesen Namen.</translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>it is not a Khamsin project, or it has been cut short (%1).</source>
        <translation>Die Datei ist kein Khamsin-Projekt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>it is not a whole Khamsin project: %1 is missing.</source>
        <translation>Die Datei ist kein vollständiges Khamsin-Projekt: %1 fehlt.</translation>
    </message>
    <message>
        <source>%1 claims more than the file holds.</source>
        <translation>%1 gibt mehr an, als die Datei enthält.</translation>
    </message>
    <message>
        <source>Your own preset, which starts as it was saved.</source>
        <translation>Ihre eigene Vorlage, die so beginnt, wie sie gespeichert wurde.</translation>
    </message>
    <message>
        <source>A preset&apos;s name must have 1 to %1 characters, with no dot at its start, no space at either end, and none of %2</source>
        <translation>Der Name einer Vorlage muss 1 bis %1 Zeichen haben, ohne Punkt am Anfang, ohne Leerzeichen am Anfang oder Ende und ohne diese Zeichen: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset.</source>
        <translation>„%1“ ist der Name einer mitgelieferten Vorlage.</translation>
    </message>
    <message>
        <source>the folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is a saved desert, so it takes no other size, cell, seed or bedrock. Resample, rescale or import afterwards.</source>
        <translation>Die Vorlage „%1“ ist eine gespeicherte Wüste; Größe, Zelle, Startwert und Fels stehen daher fest. Sie können danach neu abtasten, skalieren oder importieren.</translation>
    </message>
    <message>
        <source>Buttes</source>
        <translation>Zeugenberge</translation>
    </message>
    <message>
        <source>A dune sea that flows around buttes.</source>
        <translation>Ein Dünenmeer, das Zeugenberge umfließt.</translation>
    </message>
    <message>
        <source>Erg</source>
        <translation>Erg</translation>
    </message>
    <message>
        <source>Ridges of deep sand from edge to edge, on a map that tiles.</source>
        <translation>Rücken aus tiefem Sand von Rand zu Rand, auf einer kachelbaren Karte.</translation>
    </message>
    <message>
        <source>Barchans</source>
        <translation>Barchane</translation>
    </message>
    <message>
        <source>Crescent dunes crossing a stony plain.</source>
        <translation>Sicheldünen, die über eine Steinebene wandern.</translation>
    </message>
    <message>
        <source>Barchanoid ridges</source>
        <translation>Barchanoide Rücken</translation>
    </message>
    <message>
        <source>Barchans that have joined into wavy ridges.</source>
        <translation>Barchane, die zu welligen Rücken verwachsen sind.</translation>
    </message>
    <message>
        <source>Linear dunes</source>
        <translation>Längsdünen</translation>
    </message>
    <message>
        <source>Long seifs, along the resultant of two winds.</source>
        <translation>Lange Seifdünen entlang der Resultierenden zweier Winde.</translation>
    </message>
    <message>
        <source>Star dunes</source>
        <translation>Sterndünen</translation>
    </message>
    <message>
        <source>Piles that grow arms under five winds.</source>
        <translation>Sandberge, die unter fünf Winden Arme bilden.</translation>
    </message>
    <message>
        <source>Parabolic dunes</source>
        <translation>Parabeldünen</translation>
    </message>
    <message>
        <source>Dunes whose arms are held back by plants.</source>
        <translation>Dünen, deren Arme von Pflanzen festgehalten werden.</translation>
    </message>
    <message>
        <source>Nabkhas</source>
        <translation>Nebkas</translation>
    </message>
    <message>
        <source>Mounds that gather around shrubs.</source>
        <translation>Sandhügel, die sich um Sträucher sammeln.</translation>
    </message>
    <message>
        <source>Draa</source>
        <translation>Draa</translation>
    </message>
    <message>
        <source>Great ridges, with small dunes riding on them.</source>
        <translation>Mächtige Rücken, auf denen kleine Dünen sitzen.</translation>
    </message>
    <message>
        <source>Climbing and falling dunes</source>
        <translation>Kletter- und Falldünen</translation>
    </message>
    <message>
        <source>Sand that ramps up a ridge, and pours down its lee.</source>
        <translation>Sand, der einen Rücken hinaufsteigt und im Lee hinabrieselt.</translation>
    </message>
    <message>
        <source>Echo dunes</source>
        <translation>Echodünen</translation>
    </message>
    <message>
        <source>A ridge of sand that stands off from a cliff.</source>
        <translation>Ein Sandrücken, der Abstand zu einer Steilwand hält.</translation>
    </message>
    <message>
        <source>Lee dunes</source>
        <translation>Leedünen</translation>
    </message>
    <message>
        <source>Long tails of sand behind buttes.</source>
        <translation>Lange Sandschweife hinter Zeugenbergen.</translation>
    </message>
    <message>
        <source>Yardangs</source>
        <translation>Yardangs</translation>
    </message>
    <message>
        <source>Soft rock that blown sand carves into streamlined hills.</source>
        <translation>Weicher Fels, den Flugsand zu stromlinienförmigen Hügeln schleift.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>A lake among dunes, with plants on its shore.</source>
        <translation>Ein See zwischen Dünen, mit Pflanzen am Ufer.</translation>
    </message>
    <message>
        <source>Rocky desert</source>
        <translation>Felswüste</translation>
    </message>
    <message>
        <source>Jagged rock under thin sand.</source>
        <translation>Schroffer Fels unter dünnem Sand.</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>A gullied fault scarp across a cratered plain, with no sand.</source>
        <translation>Eine zerfurchte Bruchstufe quer durch eine Kraterebene, ohne Sand.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Flat rock at height 0, with no sand.</source>
        <translation>Flacher Fels auf Höhe 0, ohne Sand.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples, %L3 m apart.</source>
        <translation>Die Karte hat jetzt %1x%2 Rasterpunkte im Abstand von %L3&#xa0;m.</translation>
    </message>
    <message>
        <source>That would leave %1x%2 samples, and a map needs at least %3 a side.</source>
        <translation>Es blieben %1x%2 Rasterpunkte, eine Karte braucht aber mindestens %3 je Seite.</translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples.</source>
        <translation>Die Karte hat jetzt %1x%2 Rasterpunkte.</translation>
    </message>
    <message>
        <source>It no longer tiles, so its edges are now open.</source>
        <translation>Sie ist nicht mehr kachelbar, daher sind ihre Ränder jetzt offen.</translation>
    </message>
    <message>
        <source>That would take %1 past its limit of %2 %3.</source>
        <translation>Damit würde %1 die Grenze von %2 %3 überschreiten.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Längere Seite</translation>
    </message>
    <message>
        <source>The shorter side follows, so that cells stay square.</source>
        <translation>Die kürzere Seite folgt, damit die Zellen quadratisch bleiben.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>Gives the same ground more samples, or fewer.</source>
        <translation>Gibt demselben Gelände mehr oder weniger Rasterpunkte.</translation>
    </message>
    <message>
        <source>One corner of what is kept; with none, the north-west corner.</source>
        <translation>Eine Ecke des behaltenen Bereichs; ohne Angabe die Nordwestecke.</translation>
    </message>
    <message>
        <source>The opposite corner; with none, the south-east corner.</source>
        <translation>Die gegenüberliegende Ecke; ohne Angabe die Südostecke.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Keeps a rectangle of the map.</source>
        <translation>Behält ein Rechteck der Karte.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Multiplies the distance between samples.</source>
        <translation>Multipliziert den Abstand zwischen den Rasterpunkten.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Multiplies heights and depths.</source>
        <translation>Multipliziert Höhen und Tiefen.</translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Makes the ground wider or taller, with the same samples.</source>
        <translation>Macht das Gelände breiter oder höher, bei gleichen Rasterpunkten.</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Landforms</source>
        <translation>Landformen</translation>
    </message>
    <message>
        <source>Wear and adjust</source>
        <translation>Abtragen und anpassen</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>What the brush paints.</source>
        <translation>Was der Pinsel malt.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Add to the layer, take from it, smooth it, level it to where the stroke starts, roughen it, or stamp a heightmap on it. Steering turns the wind along the stroke, whatever the layer.</source>
        <translation>Die Ebene anheben, absenken, glätten, auf den Strichanfang einebnen, aufrauen oder eine Höhenkarte aufstempeln. Lenken dreht den Wind entlang des Strichs, unabhängig von der Ebene.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Steer the wind</source>
        <translation>Wind lenken</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter, or a stamp&apos;s longer side. On a wrapping map it is no wider than the map.</source>
        <translation>Der Durchmesser des Pinsels oder die längere Seite eines Stempels. Auf einer umlaufenden Karte höchstens so breit wie die Karte.</translation>
    </message>
    <message>
        <source>At 1, a dab raises the ground by a 25th of the brush&apos;s size. There are eight dabs to a brush&apos;s width.</source>
        <translation>Bei 1 hebt ein Tupfer den Boden um 1/25 der Pinselgröße. Auf eine Pinselbreite kommen acht Tupfer.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Randabfall</translation>
    </message>
    <message>
        <source>How much of the brush fades out: 0 is a hard edge.</source>
        <translation>Wie viel des Pinsels weich ausläuft: 0 ist eine harte Kante.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Körnung</translation>
    </message>
    <message>
        <source>The width of the noise&apos;s largest bumps.</source>
        <translation>Die Breite der größten Buckel des Rauschens.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>The stamp: any file that can be imported.</source>
        <translation>Der Stempel: jede Datei, die sich importieren lässt.</translation>
    </message>
    <message>
        <source>What the stamp&apos;s highest point adds; its lowest adds nothing.</source>
        <translation>Was der höchste Punkt des Stempels hinzufügt; der tiefste fügt nichts hinzu.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How far the stamp is turned clockwise.</source>
        <translation>Wie weit der Stempel im Uhrzeigersinn gedreht wird.</translation>
    </message>
    <message>
        <source>The stroke. A point that repeats is one more dab, and a stamp is put down at each point.</source>
        <translation>Der Strich. Ein wiederholter Punkt ist ein weiterer Tupfer, und ein Stempel wird an jedem Punkt gesetzt.</translation>
    </message>
    <message>
        <source>The brush needs a path, such as path=&quot;100,100;200,150&quot;.</source>
        <translation>Der Pinsel braucht einen Pfad, etwa path=&quot;100,100;200,150&quot;.</translation>
    </message>
    <message>
        <source>The stroke lies off the map, so nothing was changed.</source>
        <translation>Der Strich liegt außerhalb der Karte, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Paints a stroke on any layer.</source>
        <translation>Malt einen Strich auf eine beliebige Ebene.</translation>
    </message>
    <message>
        <source>The mask now protects the whole map.</source>
        <translation>Die Maske schützt jetzt die ganze Karte.</translation>
    </message>
    <message>
        <source>Open the mask where the rock&apos;s height or slope is in a range; or invert, blur or clear it.</source>
        <translation>Die Maske öffnen, wo Höhe oder Neigung des Felses in einem Bereich liegt; oder sie umkehren, weichzeichnen oder löschen.</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Nach Höhe</translation>
    </message>
    <message>
        <source>By slope</source>
        <translation>Nach Neigung</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Weichzeichnen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>How the range is put together with the mask that there is.</source>
        <translation>Wie der Bereich mit der vorhandenen Maske verknüpft wird.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>The lowest rock that is open.</source>
        <translation>Der tiefste Fels, der offen ist.</translation>
    </message>
    <message>
        <source>The highest rock that is open.</source>
        <translation>Der höchste Fels, der offen ist.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Weiche Kante</translation>
    </message>
    <message>
        <source>How far beyond those heights the mask fades out.</source>
        <translation>Wie weit die Maske jenseits dieser Höhen ausläuft.</translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation>Min. Neigung</translation>
    </message>
    <message>
        <source>The gentlest slope that is open.</source>
        <translation>Die flachste Neigung, die offen ist.</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Max. Neigung</translation>
    </message>
    <message>
        <source>The steepest slope that is open.</source>
        <translation>Die steilste Neigung, die offen ist.</translation>
    </message>
    <message>
        <source>How far beyond those slopes the mask fades out.</source>
        <translation>Wie weit die Maske jenseits dieser Neigungen ausläuft.</translation>
    </message>
    <message>
        <source>How far the blur reaches.</source>
        <translation>Wie weit die Weichzeichnung reicht.</translation>
    </message>
    <message>
        <source>Chooses where the other tools and the brushes act.</source>
        <translation>Bestimmt, wo die anderen Werkzeuge und die Pinsel wirken.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>How dense each one is at its middle.</source>
        <translation>Wie dicht jeder in seiner Mitte ist.</translation>
    </message>
    <message>
        <source>Shrubs</source>
        <translation>Sträucher</translation>
    </message>
    <message>
        <source>Plants clumps of vegetation, which gather sand into mounds.</source>
        <translation>Pflanzt Büsche, die Sand zu Hügeln sammeln.</translation>
    </message>
    <message>
        <source>A stamp needs a heightmap file. Choose one for the brush first.</source>
        <translation>Ein Stempel braucht eine Höhenkartendatei. Wählen Sie zuerst eine für den Pinsel.</translation>
    </message>
    <message>
        <source>The mean depth where there is sand, less what slopes are too steep to hold. A tenth of the dune size makes a dune sea, and a hundredth makes barchans.</source>
        <translation>Die mittlere Tiefe, wo Sand liegt, abzüglich dessen, was zu steile Hänge nicht halten. Ein Zehntel der Dünengröße ergibt ein Dünenmeer, ein Hundertstel Barchane.</translation>
    </message>
    <message>
        <source>The share of the map that gets sand.</source>
        <translation>Der Anteil der Karte, der Sand erhält.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Shape the sand with smooth noise, drop it in heaps at random, or stand it in piles that are well apart.</source>
        <translation>Den Sand mit weichem Rauschen formen, zufällig in Häufchen abwerfen oder zu weit getrennten Haufen aufschütten.</translation>
    </message>
    <message>
        <source>Random deposition</source>
        <translation>Zufällige Ablagerung</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Fleckengröße</translation>
    </message>
    <message>
        <source>The width of the patches or heaps, or the distance between piles.</source>
        <translation>Die Breite der Flecken oder Häufchen oder der Abstand zwischen den Haufen.</translation>
    </message>
    <message>
        <source>Lays the starting sand, in place of all that is there.</source>
        <translation>Trägt den Anfangssand auf und ersetzt allen vorhandenen.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, not &quot;%2&quot;.</source>
        <translation>%1 muss eine Zahl wie 2.5 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 muss eine ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Picks one of the random patterns.</source>
        <translation>Wählt eines der Zufallsmuster.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>%1 must be X,Y in metres east and south, such as 120,80.5, not &quot;%2&quot;.</source>
        <translation>%1 muss X,Y in Metern nach Osten und Süden sein, etwa 120,80.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>Each point of %1 must be X,Y in metres, or X,Y,PRESSURE with a pressure from 0 to 1, and end in a semicolon; &quot;%2&quot; is not.</source>
        <translation>Jeder Punkt von %1 muss X,Y in Metern oder X,Y,PRESSURE mit einem Druck von 0 bis 1 sein und mit einem Semikolon enden; für „%2“ gilt das nicht.</translation>
    </message>
    <message>
        <source>Each wind in %1 must be FROM:SPEED:SHARE, such as 270:10:1, with a bearing from 0 to 360 and a speed from 0 to %2 m/s; not &quot;%3&quot;.</source>
        <translation>Jeder Wind in %1 muss FROM:SPEED:SHARE sein, etwa 270:10:1, mit einer Richtung von 0 bis 360 und einer Geschwindigkeit von 0 bis %2&#xa0;m/s; nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 may have up to %2 winds, not %3.</source>
        <translation>%1 darf bis zu %2 Winde haben, nicht %3.</translation>
    </message>
    <message>
        <source>At least one wind in %1 needs a share above 0.</source>
        <translation>Mindestens ein Wind in %1 braucht einen Anteil über 0.</translation>
    </message>
    <message>
        <source>Each point of %1 must be LATITUDE:VALUE, with a latitude from 0 to 90 and a value from %2 to %3; not &quot;%4&quot;.</source>
        <translation>Jeder Punkt von %1 muss LATITUDE:VALUE sein, mit einem Breitengrad von 0 bis 90 und einem Wert von %2 bis %3; nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no sand to grow dunes from. Lay some with the sand tool first.</source>
        <translation>Es gibt keinen Sand, aus dem Dünen entstehen könnten. Tragen Sie zuerst welchen mit dem Werkzeug „Sand“ auf.</translation>
    </message>
    <message>
        <source>The wind is too weak to move sand: it takes more than %L1 m/s.</source>
        <translation>Der Wind ist zu schwach, um Sand zu bewegen: Nötig sind mehr als %L1&#xa0;m/s.</translation>
    </message>
    <message>
        <source>Cells of %1 m are too coarse for dunes %2 m apart, so they grow to %3 m. Dunes that small need cells of %4 m or less, which the Resample tool can make.</source>
        <translation>Zellen von %1&#xa0;m sind zu grob für Dünen im Abstand von %2&#xa0;m, daher wachsen diese auf %3&#xa0;m. So kleine Dünen brauchen Zellen von höchstens %4&#xa0;m, die das Werkzeug „Neu abtasten“ erzeugen kann.</translation>
    </message>
    <message>
        <source>No small dunes ride on these: on cells of %1 m, that takes dunes at least %2 m apart.</source>
        <translation>Auf diesen Dünen sitzen keine kleinen: Bei Zellen von %1&#xa0;m braucht es dazu einen Dünenabstand von mindestens %2&#xa0;m.</translation>
    </message>
    <message>
        <source>On cells of %1 m, rock wears no faster than %2 m a year.</source>
        <translation>Bei Zellen von %1&#xa0;m wird Fels um höchstens %2&#xa0;m im Jahr abgetragen.</translation>
    </message>
    <message>
        <source>Grains hop up to %1 m, which is too far to build dunes of this size. Lower the launch factor.</source>
        <translation>Körner springen bis zu %1&#xa0;m, zu weit für Dünen dieser Größe. Verringern Sie den Absprungfaktor.</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;.</source>
        <extracomment>%1 is a noun of any gender, such as &quot;layer&quot; or &quot;tool&quot;.</extracomment>
        <translation>%1 „%2“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Slip face</source>
        <translation>Rutschhang</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Damp ground</source>
        <translation>Feuchter Boden</translation>
    </message>
    <message>
        <source>Wind, eastward</source>
        <translation>Wind, ostwärts</translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the east, without gusts.</source>
        <translation>Der aktuelle Wind in Richtung Osten, ohne Böen.</translation>
    </message>
    <message>
        <source>Wind, northward</source>
        <translation>Wind, nordwärts</translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the north, without gusts.</source>
        <translation>Der aktuelle Wind in Richtung Norden, ohne Böen.</translation>
    </message>
    <message>
        <source>Sand saturation</source>
        <translation>Sandsättigung</translation>
    </message>
    <message>
        <source>The sand that the wind carries, as a share of what it could on flat sand.</source>
        <translation>Der Sand, den der Wind trägt, als Anteil dessen, was er über flachem Sand tragen könnte.</translation>
    </message>
    <message>
        <source>Air humidity</source>
        <translation>Luftfeuchte</translation>
    </message>
    <message>
        <source>From 0 to 1, downwind of water and springs.</source>
        <translation>Von 0 bis 1, im Lee von Wasser und Quellen.</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>Flow-Map</translation>
    </message>
    <message>
        <source>The wind in red and green, around 0.5. The ends are twice its speed over flat land.</source>
        <translation>Der Wind in Rot und Grün, um 0,5 herum. Die Endwerte sind das Doppelte seiner Geschwindigkeit über flachem Land.</translation>
    </message>
    <message>
        <source>Wind texture</source>
        <translation>Windtextur</translation>
    </message>
    <message>
        <source>Four channels: the bearing that the wind blows from over 360°, its speed over 64 m/s, its saturation and its humidity.</source>
        <translation>Vier Kanäle: die Herkunftsrichtung des Windes geteilt durch 360°, seine Geschwindigkeit geteilt durch 64&#xa0;m/s, seine Sättigung und seine Feuchte.</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Red is east and blue is up. Green is north, or south if it is down.</source>
        <translation>Rot ist Osten, Blau ist oben. Grün ist Norden, oder Süden, wenn es nach unten zeigt.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>The steepness of the ground.</source>
        <translation>Die Steilheit des Bodens.</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>Gewicht: %1</translation>
    </message>
    <message>
        <source>The share of the ground that is this material. The six add up to 1.</source>
        <translation>Der Anteil dieses Materials am Boden. Alle sechs ergeben zusammen 1.</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>The share of the sky&apos;s light that reaches the ground.</source>
        <translation>Der Anteil des Himmelslichts, der den Boden erreicht.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The ground&apos;s own colour in sRGB, with no light or shade.</source>
        <translation>Die Eigenfarbe des Bodens in sRGB, ohne Licht und Schatten.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Rippeln</translation>
    </message>
    <message>
        <source>Normals of 2 m of rippled sand, square to the drift, that tile.</source>
        <translation>Kachelbare Normalen von 2&#xa0;m geripptem Sand, quer zur Drift.</translation>
    </message>
    <message>
        <source>The bedrock with the sand on it.</source>
        <translation>Der Fels samt dem Sand darauf.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is worked out from the others, so nothing can be put in it. For terrain, use &quot;bedrock&quot;.</source>
        <translation>Die Ebene „%1“ wird aus den anderen berechnet und kann daher nichts aufnehmen. Verwenden Sie für Gelände „bedrock“.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>With the name of a path that is already there, only the keys that are given change it.</source>
        <translation>Beim Namen eines vorhandenen Pfads ändern ihn nur die angegebenen Schlüssel.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The corners of the pad. One point makes a round pad, and two a strip.</source>
        <translation>Die Ecken der Plattform. Ein Punkt ergibt eine runde Plattform, zwei ergeben einen Streifen.</translation>
    </message>
    <message>
        <source>The line runs smoothly through these.</source>
        <translation>Die Linie verläuft weich durch diese Punkte.</translation>
    </message>
    <message>
        <source>The pad reaches half of this beyond its points.</source>
        <translation>Die Plattform reicht um die Hälfte davon über ihre Punkte hinaus.</translation>
    </message>
    <message>
        <source>Of the floor.</source>
        <translation>Die der Sohle.</translation>
    </message>
    <message>
        <source>Of the roadway, without its shoulders.</source>
        <translation>Die der Fahrbahn, ohne Bankette.</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>Bankette</translation>
    </message>
    <message>
        <source>The level strip on each side, which is kept clear too.</source>
        <translation>Der ebene Streifen auf jeder Seite, der ebenfalls frei bleibt.</translation>
    </message>
    <message>
        <source>Greatest grade</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>Where the ground is steeper, the road is cut into it and built out from it.</source>
        <translation>Wo der Boden steiler ist, verläuft die Straße im Einschnitt und auf Dämmen.</translation>
    </message>
    <message>
        <source>The pad&apos;s height; with none, the mean of the ground under it.</source>
        <translation>Die Höhe der Plattform; ohne Angabe das Mittel des Bodens darunter.</translation>
    </message>
    <message>
        <source>Below the low ground along the line. An end that lies on the map climbs out.</source>
        <translation>Unter dem tiefen Gelände entlang der Linie. Ein Ende, das auf der Karte liegt, steigt zur Oberfläche an.</translation>
    </message>
    <message>
        <source>How far it lies above the ground between the dunes.</source>
        <translation>Die Höhe über dem Boden zwischen den Dünen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Böschungen</translation>
    </message>
    <message>
        <source>The slope of the sides.</source>
        <translation>Die Neigung der Seiten.</translation>
    </message>
    <message>
        <source>Breaks the sides into spurs, bays and ledges.</source>
        <translation>Gliedert die Seiten in Sporne, Buchten und Gesimse.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Cuts and fills a road, which stays clear of sand.</source>
        <translation>Legt mit Ab- und Auftrag eine Straße an, die sandfrei bleibt.</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Canyon</translation>
    </message>
    <message>
        <source>Carves a canyon with a level floor.</source>
        <translation>Gräbt einen Canyon mit ebener Sohle.</translation>
    </message>
    <message>
        <source>Dry river</source>
        <translation>Wadi</translation>
    </message>
    <message>
        <source>Carves a shallow, dry river bed.</source>
        <translation>Gräbt ein flaches, trockenes Flussbett.</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Levels ground to build on, which stays clear of sand.</source>
        <translation>Ebnet Baugrund ein, der sandfrei bleibt.</translation>
    </message>
    <message>
        <source>kind of path</source>
        <translation>Pfadart</translation>
    </message>
    <message>
        <source>The points of the path &quot;%1&quot; are missing or wrong.</source>
        <translation>Die Punkte des Pfads „%1“ fehlen oder sind falsch.</translation>
    </message>
    <message>
        <source>A desert may have %1 snapshots. Delete one first.</source>
        <translation>Eine Wüste darf %1 Schnappschüsse haben. Löschen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>Schnappschuss %1</translation>
    </message>
    <message>
        <source>Level at %1 m. At its points, it cuts up to %2 m and fills up to %3 m.</source>
        <translation>Eben auf %1&#xa0;m. An ihren Punkten bis zu %2&#xa0;m Abtrag und %3&#xa0;m Auftrag.</translation>
    </message>
    <message>
        <source>%1 m long, and up to %2 m deep.</source>
        <translation>%1&#xa0;m lang und bis zu %2&#xa0;m tief.</translation>
    </message>
    <message>
        <source>The region must cover at least %1 samples of the map each way.</source>
        <translation>Der Bereich muss in jeder Richtung mindestens %1 Rasterpunkte der Karte umfassen.</translation>
    </message>
    <message>
        <source>One corner of the region; with none, the north-west corner.</source>
        <translation>Eine Ecke des Bereichs; ohne Angabe die Nordwestecke.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Grow the dunes there to their full size, or take some steps.</source>
        <translation>Die Dünen dort zu voller Größe wachsen lassen oder einige Schritte ausführen.</translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation>Dünen bilden</translation>
    </message>
    <message>
        <source>How many steps to take.</source>
        <translation>Wie viele Schritte ausgeführt werden.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The width of the band, inside the region, over which the new dunes join the old.</source>
        <translation>Die Breite des Streifens im Bereich, in dem die neuen Dünen in die alten übergehen.</translation>
    </message>
    <message>
        <source>Blow a region</source>
        <translation>Lokaler Wind</translation>
    </message>
    <message>
        <source>Runs the wind inside a rectangle, and leaves the rest of the map as it is.</source>
        <translation>Lässt den Wind in einem Rechteck wehen und den Rest der Karte unverändert.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; is of the kind %2. Change it with that tool, or choose another name.</source>
        <translation>Der Pfad „%1“ ist von der Art %2. Ändern Sie ihn mit jenem Werkzeug oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The path needs more points, such as points=&quot;100,100;300,150&quot;.</source>
        <translation>Der Pfad braucht mehr Punkte, etwa points=&quot;100,100;300,150&quot;.</translation>
    </message>
    <message>
        <source>A desert may have %1 paths, of %2 points each.</source>
        <translation>Eine Wüste darf %1 Pfade mit je %2 Punkten haben.</translation>
    </message>
    <message>
        <source>Its line lies off the map.</source>
        <translation>Die Linie liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>This desert has no paths.</source>
        <translation>Diese Wüste hat keine Pfade.</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Remove path</source>
        <translation>Pfad entfernen</translation>
    </message>
    <message>
        <source>Removes a path, and so brings back the ground that was under it.</source>
        <translation>Entfernt einen Pfad und stellt so den Boden darunter wieder her.</translation>
    </message>
    <message>
        <source>As &quot;khamsin info&quot; lists it.</source>
        <translation>Wie „khamsin info“ ihn auflistet.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>A crest needs from 2 to %1 points, such as crest=&quot;200,100;220,200;200,300&quot;.</source>
        <translation>Ein Kamm braucht 2 bis %1 Punkte, etwa crest=&quot;200,100;220,200;200,300&quot;.</translation>
    </message>
    <message>
        <source>The crest lies off the map, so nothing was changed.</source>
        <translation>Der Kamm liegt außerhalb der Karte, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>The brink runs smoothly through these points. The slip face is on its downwind side.</source>
        <translation>Die Dünenkante verläuft weich durch diese Punkte. Der Rutschhang liegt auf ihrer Leeseite.</translation>
    </message>
    <message>
        <source>Of the middle of the crest, above the ground between the dunes.</source>
        <translation>Die der Kammmitte, über dem Boden zwischen den Dünen.</translation>
    </message>
    <message>
        <source>How much of the crest falls away towards its ends.</source>
        <translation>Wie viel des Kamms zu den Enden hin abfällt.</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Paint the dune frozen, so that it stays as drawn, or leave it to the wind.</source>
        <translation>Die Düne einfrieren, damit sie bleibt wie gezeichnet, oder sie dem Wind überlassen.</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>Wandern lassen</translation>
    </message>
    <message>
        <source>Hero dune</source>
        <translation>Hauptdüne</translation>
    </message>
    <message>
        <source>Raises one dune under a crest line that you draw.</source>
        <translation>Schüttet eine Düne unter einer Kammlinie auf, die Sie zeichnen.</translation>
    </message>
    <message>
        <source>Mask: %1</source>
        <translation>Maske: %1</translation>
    </message>
    <message>
        <source>1 on the paths of this kind, without their shoulders and banks.</source>
        <translation>1 auf den Pfaden dieser Art, ohne Bankette und Böschungen.</translation>
    </message>
    <message>
        <source>Embankment</source>
        <translation>Dammhöhe</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>How well the sand bears objects. At 1, one sinks until it has displaced its own weight.</source>
        <translation>Wie gut der Sand Objekte trägt. Bei 1 sinkt eines ein, bis es sein eigenes Gewicht verdrängt hat.</translation>
    </message>
    <message>
        <source>Impact craters</source>
        <translation>Einschlagkrater</translation>
    </message>
    <message>
        <source>Multiplies the width of the crater that a falling object digs.</source>
        <translation>Multipliziert die Breite des Kraters, den ein fallendes Objekt schlägt.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>The time in which a track fades away; with none, it lasts until the sand moves.</source>
        <translation>Die Zeit, in der eine Spur verblasst; ohne Angabe bleibt sie, bis sich der Sand bewegt.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>%1 m long, with a steepest grade of %2%. Along its middle, it cuts up to %3 m and fills up to %4 m.</source>
        <translation>%1 m lang, mit höchstens %2 % Steigung. Entlang der Mitte bis zu %3 m Abtrag und %4 m Auftrag.</translation>
    </message>
    <message>
        <source>Within its grade, it misses a road or a pad by %1 m of height.</source>
        <translation>Mit der erlaubten Steigung verfehlt der Pfad eine Straße oder Plattform um %1 m Höhe.</translation>
    </message>
    <message>
        <source>It dips under the water level.</source>
        <translation>Der Pfad taucht unter den Wasserspiegel.</translation>
    </message>
    <message>
        <source>For a mask of the tracks in a single file, export the layer &quot;tracks&quot;.</source>
        <translation>Für eine Maske der Spuren als einzelne Datei exportieren Sie die Ebene „tracks“.</translation>
    </message>
    <message>
        <source>Baking presses them into the heights, as finely as the export&apos;s samples allow. A mask goes in an engine&apos;s folder.</source>
        <translation>Einrechnen prägt sie in die Höhen ein, so fein es die Rasterpunkte des Exports erlauben. Eine Maske kommt in den Ordner einer Engine.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Bake in</source>
        <translation>Einrechnen</translation>
    </message>
    <message>
        <source>As a mask</source>
        <translation>Als Maske</translation>
    </message>
    <message>
        <source>a mesh file may be no larger than 1 GiB.</source>
        <translation>Eine Mesh-Datei darf höchstens 1 GiB groß sein.</translation>
    </message>
    <message>
        <source>it is damaged, or is not a glTF file (%1).</source>
        <translation>Die Datei ist beschädigt oder keine glTF-Datei (%1).</translation>
    </message>
    <message>
        <source>it needs %1. Export it again without compression.</source>
        <translation>Die Datei benötigt %1. Exportieren Sie sie erneut ohne Kompression.</translation>
    </message>
    <message>
        <source>it has no triangles.</source>
        <translation>Die Datei enthält keine Dreiecke.</translation>
    </message>
    <message>
        <source>it refers to data that it does not hold.</source>
        <translation>Die Datei verweist auf Daten, die sie nicht enthält.</translation>
    </message>
    <message>
        <source>an object may have no more than %1 triangles.</source>
        <translation>Ein Objekt darf höchstens %1 Dreiecke haben.</translation>
    </message>
    <message>
        <source>it holds values that are not numbers.</source>
        <translation>Die Datei enthält Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
        <source>its nodes do not make a tree.</source>
        <translation>Die Knoten bilden keinen Baum.</translation>
    </message>
    <message>
        <source>its snapshots hold too many paths. Delete some of them.</source>
        <translation>Die Schnappschüsse enthalten zu viele Pfade. Löschen Sie einige davon.</translation>
    </message>
    <message>
        <source>%1 holds values that are missing or wrong.</source>
        <translation>%1 hat fehlende oder falsche Werte.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Felsblock</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>Steppenroller</translation>
    </message>
    <message>
        <source>Your own mesh</source>
        <translation>Eigenes Mesh</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>That of an object which is already there, as &quot;khamsin info&quot; lists it.</source>
        <translation>Die eines vorhandenen Objekts, wie „khamsin info“ sie auflistet.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Each has a size, a density and a drag of its own.</source>
        <translation>Jede hat eigene Werte für Größe, Dichte und Luftwiderstand.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>A glTF file, which is copied into the project.</source>
        <translation>Eine glTF-Datei, die ins Projekt kopiert wird.</translation>
    </message>
    <message>
        <source>Its longest side; with none, the shape&apos;s own.</source>
        <translation>Seine längste Seite; ohne Angabe die der Form.</translation>
    </message>
    <message>
        <source>Over its whole bulk; with none, the shape&apos;s own. At half that of the sand, it sinks halfway.</source>
        <translation>Über sein ganzes Volumen; ohne Angabe die der Form. Bei halber Sanddichte sinkt es zur Hälfte ein.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Its drag coefficient; with none, the shape&apos;s own.</source>
        <translation>Sein Widerstandsbeiwert; ohne Angabe der Wert der Form.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Max. Tiefe</translation>
    </message>
    <message>
        <source>× height</source>
        <translation>× Höhe</translation>
    </message>
    <message>
        <source>The most that it sinks by its own weight. With none, that is a fifth for stone, and has no limit for the rest.</source>
        <translation>Wie tief es durch sein Gewicht höchstens einsinkt. Ohne Angabe ein Fünftel bei Stein, sonst unbegrenzt.</translation>
    </message>
    <message>
        <source>Once down</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>A pinned object stays where it has settled, whatever the wind and the sand do.</source>
        <translation>Ein fixiertes Objekt bleibt, wo es zur Ruhe kam, was auch immer Wind und Sand tun.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>With none, the middle of the map.</source>
        <translation>Ohne Angabe die Mitte der Karte.</translation>
    </message>
    <message>
        <source>The compass bearing that it faces.</source>
        <translation>Die Himmelsrichtung, in die es zeigt.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far it tips forward. At 90, a column has fallen.</source>
        <translation>Wie weit es nach vorn kippt. Bei 90 ist eine Säule umgefallen.</translation>
    </message>
    <message>
        <source>Drop from</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Its height above the ground when it is let go.</source>
        <translation>Seine Höhe über dem Boden beim Loslassen.</translation>
    </message>
    <message>
        <source>Throw at</source>
        <translation>Wurftempo</translation>
    </message>
    <message>
        <source>The speed at which it is thrown, 45° upwards.</source>
        <translation>Die Geschwindigkeit, mit der es geworfen wird, 45° aufwärts.</translation>
    </message>
    <message>
        <source>Throw towards</source>
        <translation>Wurfrichtung</translation>
    </message>
    <message>
        <source>The compass bearing of the throw.</source>
        <translation>Die Himmelsrichtung des Wurfs.</translation>
    </message>
    <message>
        <source>An object of your own needs a glTF file. Choose one for it first.</source>
        <translation>Ein eigenes Objekt braucht eine glTF-Datei. Wählen Sie zuerst eine aus.</translation>
    </message>
    <message>
        <source>A desert may have %1 objects.</source>
        <translation>Eine Wüste darf %1 Objekte haben.</translation>
    </message>
    <message>
        <source>There is no object with the number %1.</source>
        <translation>Es gibt kein Objekt mit der Nummer %1.</translation>
    </message>
    <message>
        <source>The place %1 is off the map.</source>
        <translation>Die Position %1 liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>Objects that found no open, dry and gentle ground: %1.</source>
        <translation>Objekte, die keinen freien, trockenen und flachen Boden fanden: %1.</translation>
    </message>
    <message>
        <source>How many to place.</source>
        <translation>Wie viele platziert werden.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>At 1, they run from a quarter of the size to four times it.</source>
        <translation>Bei 1 reichen sie von einem Viertel bis zum Vierfachen der Größe.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Verstreuen</translation>
    </message>
    <message>
        <source>Places many objects at random, off roads, cliffs and water.</source>
        <translation>Platziert viele Objekte zufällig, abseits von Straßen, Steilwänden und Wasser.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Places, drops or throws one object. With an id, only the keys that are given change that one.</source>
        <translation>Platziert ein Objekt, lässt es fallen oder wirft es. Mit einer id ändern nur die angegebenen Schlüssel dieses Objekt.</translation>
    </message>
    <message>
        <source>Remove object</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>Takes an object away, and leaves a hole that fills in.</source>
        <translation>Entfernt ein Objekt und hinterlässt ein Loch, das sich füllt.</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinen</translation>
    </message>
    <message>
        <source>Half-buried walls and columns, tumbleweeds, and the trail of a caravan.</source>
        <translation>Halb verschüttete Mauern und Säulen, Steppenroller und die Spur einer Karawane.</translation>
    </message>
    <message>
        <source>Objects that were outside it, and are gone: %1.</source>
        <translation>Objekte, die außerhalb lagen und entfernt wurden: %1.</translation>
    </message>
    <message>
        <source>Objects and tracks</source>
        <translation>Objekte und Spuren</translation>
    </message>
    <message>
        <source>That would be more than the %1 marks that a desert can hold.</source>
        <translation>Das wären mehr als die %1 Abdrücke, die eine Wüste fassen kann.</translation>
    </message>
    <message>
        <source>There is no sand along that line, so it leaves no tracks.</source>
        <translation>Entlang dieser Linie liegt kein Sand, daher entstehen keine Spuren.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What leaves the tracks, or rubs them out.</source>
        <translation>Was die Spuren hinterlässt oder verwischt.</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Fußspuren</translation>
    </message>
    <message>
        <source>Hoof prints</source>
        <translation>Hufspuren</translation>
    </message>
    <message>
        <source>Tyre tracks</source>
        <translation>Reifenspuren</translation>
    </message>
    <message>
        <source>Drag marks</source>
        <translation>Schleifspuren</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Verwischen</translation>
    </message>
    <message>
        <source>How many go that way, one after another.</source>
        <translation>Wie viele nacheinander diesen Weg nehmen.</translation>
    </message>
    <message>
        <source>The band over which several of them wander, or which is rubbed out.</source>
        <translation>Der Streifen, über den sich mehrere verteilen oder der verwischt wird.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>At 1, they are those of a person, a camel or a car.</source>
        <translation>Bei 1 sind es die eines Menschen, eines Kamels oder eines Autos.</translation>
    </message>
    <message>
        <source>Leaves tracks in the sand along a line. They fade in time, and go where the sand moves.</source>
        <translation>Hinterlässt Spuren im Sand entlang einer Linie. Sie verblassen mit der Zeit und verschwinden, wo sich der Sand bewegt.</translation>
    </message>
    <message>
        <source>Some of the ground there is masked or frozen, and has stayed as it was.</source>
        <translation>Ein Teil des Bodens dort ist maskiert oder eingefroren und blieb unverändert.</translation>
    </message>
    <message>
        <source>Sahara</source>
        <translation>Sahara</translation>
    </message>
    <message>
        <source>Namib</source>
        <translation>Namib</translation>
    </message>
    <message>
        <source>White Sands</source>
        <translation>White Sands</translation>
    </message>
    <message>
        <source>The depth of tracks in the sand, where 1 is 5 cm or more.</source>
        <translation>Die Tiefe der Spuren im Sand; 1 steht für 5 cm oder mehr.</translation>
    </message>
    <message>
        <source>Give the id of an object, or the corners of a region to clear.</source>
        <translation>Geben Sie die id eines Objekts an oder die Ecken eines Bereichs, der geleert werden soll.</translation>
    </message>
    <message>
        <source>With no id, a corner of the region to clear of objects.</source>
        <translation>Ohne id eine Ecke des Bereichs, dessen Objekte entfernt werden.</translation>
    </message>
    <message>
        <source>Files of this kind need GDAL, which cannot be loaded. (%1)</source>
        <translation>Dateien dieser Art brauchen GDAL, das sich nicht laden lässt. (%1)</translation>
    </message>
    <message>
        <source>%1 is not from an export, and would be replaced. Move it, or choose another folder.</source>
        <translation>%1 stammt nicht aus einem Export und würde ersetzt. Verschieben Sie die Datei, oder wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>The range follows the ground as it is written. You get the final numbers then.</source>
        <translation>Der Bereich richtet sich nach dem Gelände beim Schreiben. Dann erhalten Sie die endgültigen Zahlen.</translation>
    </message>
</context>
<context>
    <name>FaultTool</name>
    <message>
        <source>Drag the ends of the red line to move the fault, and its middle to bend it.</source>
        <translation>Ziehen Sie die Enden der roten Linie, um die Verwerfung zu verschieben, und ihre Mitte, um sie zu biegen.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Khamsin</source>
        <translation>Über &amp;Khamsin</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Schaltflächen</translation>
    </message>
    <message>
        <source>Wind rose and curves</source>
        <translation>Windrose und Kurven</translation>
    </message>
    <message>
        <source>Khamsin %1, a terrain editor for deserts.</source>
        <translation>Khamsin %1, ein Geländeeditor für Wüsten.</translation>
    </message>
    <message>
        <source>The French and German texts are model-translated.</source>
        <translation>Die französischen und deutschen Texte sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>%1x%2 samples, from %L3 to %4.</source>
        <translation>%1x%2 Rasterpunkte, von %L3 bis %4.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Khamsin will be in this language the next time that it starts.</source>
        <translation>Khamsin verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Click the ground to draw the line, a point at a time.</source>
        <translation>Klicken Sie auf den Boden, um die Linie Punkt für Punkt zu zeichnen.</translation>
    </message>
    <message>
        <source>Click to add a point, at the end or on the line. Drag a point to move it, and Ctrl+click to remove it.</source>
        <translation>Ein Klick fügt am Ende oder auf der Linie einen Punkt hinzu. Ziehen verschiebt einen Punkt, Strg+Klick entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>none</source>
        <extracomment>A setting that has no value.</extracomment>
        <translation>ohne</translation>
    </message>
</context>
<context>
    <name>ObjectTool</name>
    <message>
        <source>Drag an object to move it, and the red handle to turn and scale it. Click the ground for another.</source>
        <translation>Ziehen Sie ein Objekt zum Verschieben, den roten Griff zum Drehen und Skalieren. Klicken Sie für ein weiteres auf den Boden.</translation>
    </message>
    <message>
        <source>Click the ground to place an object, or drag one to move it.</source>
        <translation>Klicken Sie auf den Boden, um ein Objekt zu platzieren, oder ziehen Sie eines, um es zu verschieben.</translation>
    </message>
</context>
<context>
    <name>OpenGL</name>
    <message>
        <source>Khamsin needs OpenGL 3.3 to draw, and cannot find it. Check the graphics driver.</source>
        <translation>Khamsin braucht OpenGL 3.3 zur Darstellung und findet es nicht. Prüfen Sie den Grafiktreiber.</translation>
    </message>
</context>
<context>
    <name>PaletteText</name>
    <message>
        <source>Navigate</source>
        <translation>Navigieren</translation>
    </message>
    <message>
        <source>Puts the tool down, so that dragging moves the camera.</source>
        <translation>Legt das Werkzeug ab, sodass Ziehen die Kamera bewegt.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Measures along a line on the ground.</source>
        <translation>Misst entlang einer Linie auf dem Boden.</translation>
    </message>
    <message>
        <source>Rock brushes</source>
        <translation>Felspinsel</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Builds the rock up.</source>
        <translation>Baut den Fels auf.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Cuts the rock down.</source>
        <translation>Trägt den Fels ab.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Rounds the rock off.</source>
        <translation>Rundet den Fels ab.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Levels the rock to where the stroke starts.</source>
        <translation>Ebnet den Fels auf die Höhe des Strichanfangs ein.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Roughens the rock.</source>
        <translation>Raut den Fels auf.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Presses a heightmap file onto the rock.</source>
        <translation>Prägt dem Fels eine Höhenkarte auf.</translation>
    </message>
    <message>
        <source>Sand brushes</source>
        <translation>Sandpinsel</translation>
    </message>
    <message>
        <source>Add sand</source>
        <translation>Sand auftragen</translation>
    </message>
    <message>
        <source>Pours sand.</source>
        <translation>Schüttet Sand auf.</translation>
    </message>
    <message>
        <source>Remove sand</source>
        <translation>Sand entfernen</translation>
    </message>
    <message>
        <source>Takes sand away, down to the rock.</source>
        <translation>Nimmt Sand weg, bis auf den Fels.</translation>
    </message>
    <message>
        <source>Smooth sand</source>
        <translation>Sand glätten</translation>
    </message>
    <message>
        <source>Rounds the dunes off.</source>
        <translation>Rundet die Dünen ab.</translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation>Sandquelle</translation>
    </message>
    <message>
        <source>Paints a source of sand. With Ctrl, it paints a sink.</source>
        <translation>Malt eine Sandquelle, mit Strg eine Senke.</translation>
    </message>
    <message>
        <source>Dune size</source>
        <translation>Dünengröße</translation>
    </message>
    <message>
        <source>Paints where dunes grow larger. With Ctrl, it paints where they stay smaller.</source>
        <translation>Malt, wo Dünen größer werden, mit Strg, wo sie kleiner bleiben.</translation>
    </message>
    <message>
        <source>Lower dunes</source>
        <translation>Dünen absenken</translation>
    </message>
    <message>
        <source>Lowers dunes and keeps their crests in place. With Ctrl, it brings them back.</source>
        <translation>Senkt Dünen ab und lässt ihre Kämme am Ort. Mit Strg kehren sie zurück.</translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation>Sandzufuhr</translation>
    </message>
    <message>
        <source>Paints a dune sea. With Ctrl, it paints barchans and then bare ground.</source>
        <translation>Malt ein Dünenmeer, mit Strg Barchane und dann kahlen Boden.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Freihalten</translation>
    </message>
    <message>
        <source>Paints where no sand may rest. With Ctrl, it lets sand back.</source>
        <translation>Malt, wo kein Sand liegen bleiben darf. Mit Strg darf er zurückkehren.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Paints ground that stays exactly as it is. With Ctrl, it frees it.</source>
        <translation>Malt Boden, der genau so bleibt, wie er ist. Mit Strg wird er freigegeben.</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>Maske malen</translation>
    </message>
    <message>
        <source>Paints where tools act. With Ctrl, it paints what they leave alone.</source>
        <translation>Malt, wo Werkzeuge wirken, mit Strg, was sie unberührt lassen.</translation>
    </message>
    <message>
        <source>Wind, water and plants</source>
        <translation>Wind, Wasser, Pflanzen</translation>
    </message>
    <message>
        <source>Steer wind</source>
        <translation>Wind lenken</translation>
    </message>
    <message>
        <source>Turns the wind along the stroke.</source>
        <translation>Dreht den Wind entlang des Strichs.</translation>
    </message>
    <message>
        <source>Boost wind</source>
        <translation>Wind verstärken</translation>
    </message>
    <message>
        <source>Strengthens the wind. With Ctrl, it calms it.</source>
        <translation>Verstärkt den Wind. Mit Strg flaut er ab.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Paints springs and rivers, which keep the ground wet.</source>
        <translation>Malt Quellen und Flüsse, die den Boden feucht halten.</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>Paints plants, which trap sand.</source>
        <translation>Malt Pflanzen, die Sand fangen.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click the ground to start a new path, or click a path to change it.</source>
        <translation>Klicken Sie auf den Boden, um einen Pfad zu beginnen, oder auf einen Pfad, um ihn zu ändern.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Drag the red handle to move it, or click to place another.</source>
        <translation>Ziehen Sie zum Verschieben den roten Griff, oder klicken Sie, um einen weiteren zu setzen.</translation>
    </message>
    <message>
        <source>Click the ground to place one, or press Apply to scatter many.</source>
        <translation>Klicken Sie auf den Boden, um einen zu setzen, oder auf „Anwenden“, um viele zu streuen.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play at</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>Schritte/s</translation>
    </message>
    <message>
        <source>How many steps a second are played in a wind of 10 m/s, if the computer can keep up. A stronger wind plays more.</source>
        <translation>Wie viele Schritte pro Sekunde bei 10&#xa0;m/s Wind abgespielt werden, sofern der Rechner mithält. Bei stärkerem Wind sind es mehr.</translation>
    </message>
    <message>
        <source>Fast-forward by</source>
        <translation>Vorspulen um</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How many steps Fast-Forward takes, at full speed.</source>
        <translation>Wie viele Schritte „Vorspulen“ mit voller Geschwindigkeit ausführt.</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag across the ground to measure it, and to see its cross-section.</source>
        <translation>Ziehen Sie über den Boden, um ihn zu messen und sein Profil zu sehen.</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1&#xa0;m</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>Part of the saved view was left out: %1</source>
        <translation>Ein Teil der gespeicherten Ansicht wurde weggelassen: %1</translation>
    </message>
</context>
<context>
    <name>Scales</name>
    <message>
        <source>Height, with contours every %L1 m</source>
        <translation>Höhe, mit Höhenlinien alle %L1 m</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Sand depth</source>
        <translation>Sandtiefe</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Windgeschwindigkeit</translation>
    </message>
    <message>
        <source>Shelter from the wind</source>
        <translation>Windschatten</translation>
    </message>
    <message>
        <source>Sand lost and gained since it was laid</source>
        <translation>Sandverlust und -gewinn seit dem Auftragen</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Bodenfeuchte</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Cannot read an undo step back from the disk: %1</source>
        <translation>Ein Verlaufsschritt kann nicht vom Datenträger gelesen werden: %1</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Lines that follow the wind. Their length and colour show its speed.</source>
        <translation>Linien, die dem Wind folgen. Länge und Farbe zeigen seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animiert</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>How closely the streamlines are packed.</source>
        <translation>Wie dicht die Stromlinien liegen.</translation>
    </message>
    <message>
        <source>Shines from</source>
        <translation>Scheint aus</translation>
    </message>
    <message>
        <source>The compass bearing of the sun. Brinks show best with the sun upwind.</source>
        <translation>Die Himmelsrichtung der Sonne. Dünenkanten treten am besten hervor, wenn sie in Luv steht.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The sun&apos;s angle above the horizon. A low sun shows the relief.</source>
        <translation>Der Winkel der Sonne über dem Horizont. Eine tiefe Sonne zeigt das Relief.</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Stromlinien</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Looks towards</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>The compass bearing that the camera faces.</source>
        <translation>Die Himmelsrichtung, in die die Kamera blickt.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far the camera looks down; 90 is a top view.</source>
        <translation>Wie steil die Kamera nach unten blickt; 90 ist die Draufsicht.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How much closer the camera is than where it frames the map.</source>
        <translation>Wie viel näher die Kamera ist als dort, wo sie die ganze Karte zeigt.</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Puts the sun where it stands at this hour of an autumn day in the Sahara.</source>
        <translation>Setzt die Sonne dorthin, wo sie an einem Herbsttag in der Sahara zu dieser Stunde steht.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The colours of the ground and the sky. Exported colour maps use it too.</source>
        <translation>Die Farben von Boden und Himmel. Auch exportierte Farbkarten verwenden sie.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>How much the air pales distant ground.</source>
        <translation>Wie stark die Luft fernes Gelände verblassen lässt.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Each step up doubles the light in the picture.</source>
        <translation>Jede Stufe mehr verdoppelt das Licht im Bild.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colours the ground by a measure, with a legend.</source>
        <translation>Färbt den Boden nach einer Messgröße, mit Legende.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Sand depth</source>
        <translation>Sandtiefe</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Windgeschwindigkeit</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Windschatten</translation>
    </message>
    <message>
        <source>Erosion and deposition</source>
        <translation>Erosion und Ablagerung</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Bodenfeuchte</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The height from one contour to the next. With none, it suits the relief.</source>
        <translation>Die Höhe von einer Höhenlinie zur nächsten. Ohne Angabe passt sie sich dem Relief an.</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>Skalenende</translation>
    </message>
    <message>
        <source>The depth at which the colours end. With none, it suits the sand.</source>
        <translation>Die Tiefe, bei der die Farben enden. Ohne Angabe passt sie sich dem Sand an.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A sketch, map or photograph to lay over the ground.</source>
        <translation>Eine Skizze, eine Karte oder ein Foto zum Auflegen auf den Boden.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How much the picture hides the ground.</source>
        <translation>Wie stark das Bild den Boden verdeckt.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Where the middle of the picture lies, in metres east and south. With none, it is the middle of the map.</source>
        <translation>Wo die Bildmitte liegt, in Metern nach Osten und Süden. Ohne Angabe in der Mitte der Karte.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The ground that the picture spans from left to right. With none, it fits the map.</source>
        <translation>Die Strecke am Boden, die das Bild von links nach rechts abdeckt. Ohne Angabe wird es in die Karte eingepasst.</translation>
    </message>
    <message>
        <source>Top towards</source>
        <translation>Oberkante nach</translation>
    </message>
    <message>
        <source>The compass bearing that the top of the picture faces.</source>
        <translation>Die Himmelsrichtung, in die die Oberkante des Bildes zeigt.</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Where a person 1.8 m tall stands, in metres east and south.</source>
        <translation>Wo eine 1,8 m große Person steht, in Metern nach Osten und Süden.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Where the camera stands, in metres east and south. With none, it frames the map.</source>
        <translation>Wo die Kamera steht, in Metern nach Osten und Süden. Ohne Angabe zeigt sie die ganze Karte.</translation>
    </message>
    <message>
        <source>Of a camera that stands at a place, above the ground there.</source>
        <translation>Die einer Kamera mit festem Standort, über dem Boden dort.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>The angle from the top of the picture to the bottom.</source>
        <translation>Der Winkel vom oberen zum unteren Bildrand.</translation>
    </message>
    <message>
        <source>Flying sand, swaying plants and sandstorms, seen from near the ground.</source>
        <translation>Fliegender Sand, schwankende Pflanzen und Sandstürme, aus Bodennähe gesehen.</translation>
    </message>
    <message>
        <source>Blowing sand</source>
        <translation>Sandtreiben</translation>
    </message>
</context>
<context>
    <name>khamsin::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen. %1</translation>
    </message>
</context>
<context>
    <name>khamsin::BookmarkList</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Click to go there. Double-click to rename.</source>
        <translation>Zum Aufrufen klicken, zum Umbenennen doppelklicken.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a bookmark for this view</source>
        <translation>Ein Lesezeichen für diese Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Move the bookmark to this view</source>
        <translation>Das Lesezeichen auf diese Ansicht setzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Das Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
</context>
<context>
    <name>khamsin::Comparison</name>
    <message>
        <source>These two do not cover the same ground, so they cannot be compared.</source>
        <translation>Diese beiden decken nicht dasselbe Gelände ab und lassen sich daher nicht vergleichen.</translation>
    </message>
</context>
<context>
    <name>khamsin::Compass</name>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1&#xa0;m/s</translation>
    </message>
</context>
<context>
    <name>khamsin::CurveEditor</name>
    <message>
        <source>Drag a point. Click to add one, and right-click to remove it.</source>
        <translation>Ziehen Sie einen Punkt. Ein Klick fügt einen hinzu, ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>%L1%2 at %L3°</source>
        <extracomment>A value, its unit and a latitude.</extracomment>
        <translation>%L1%2 bei %L3°</translation>
    </message>
</context>
<context>
    <name>khamsin::Document</name>
    <message>
        <source>Making the desert</source>
        <translation>Wüste wird erzeugt</translation>
    </message>
    <message>
        <source>Growing dunes</source>
        <translation>Dünen werden gebildet</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>There is no more room for undo, so the oldest steps have become permanent.</source>
        <translation>Für den Verlauf ist kein Platz mehr, daher sind die ältesten Schritte jetzt endgültig.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Fast-forwarding</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation>Dünen bilden</translation>
    </message>
    <message>
        <source>Reset the sand</source>
        <translation>Sand zurücksetzen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>khamsin::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Only floats keep heights exactly.</source>
        <translation>Nur Gleitkommazahlen bewahren die Höhen exakt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation>Vorschau, Norden oben</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
</context>
<context>
    <name>khamsin::ExportFlow</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>%1 already holds an export, which will be replaced. Export there?</source>
        <translation>%1 enthält bereits einen Export, der ersetzt wird. Dorthin exportieren?</translation>
    </message>
</context>
<context>
    <name>khamsin::Exporter</name>
    <message>
        <source>The export has been cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>khamsin::FileFlows</name>
    <message>
        <source>desert</source>
        <extracomment>The name that is suggested for a file.</extracomment>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Save the changes to this desert?</source>
        <translation>Änderungen an dieser Wüste speichern?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Khamsin projects</source>
        <translation>Khamsin-Projekte</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened or saved here. Replace it?</source>
        <translation>%1 wurde geändert, seit die Datei hier geöffnet oder gespeichert wurde. Ersetzen?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to an untitled desert. Recover them as they were at %1?</source>
        <translation>Khamsin wurde mit ungespeicherten Änderungen an einer unbenannten Wüste beendet. Wiederherstellen (Stand: %1)?</translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to %1. Recover them as they were at %2?</source>
        <translation>Khamsin wurde mit ungespeicherten Änderungen an %1 beendet. Wiederherstellen (Stand: %2)?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
</context>
<context>
    <name>khamsin::Fold</name>
    <message>
        <source>Click to show or hide these.</source>
        <translation>Klicken Sie zum Ein- oder Ausblenden.</translation>
    </message>
</context>
<context>
    <name>khamsin::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>Klicken Sie auf einen Schritt, um zu ihm zurück- oder vorzugehen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>khamsin::ImportDialog</name>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The layer that the file replaces.</source>
        <translation>Die Ebene, die durch die Datei ersetzt wird.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation>Vorschau, Norden oben</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Keine Vorschau</translation>
    </message>
</context>
<context>
    <name>khamsin::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>Höhenkarten</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <extracomment>An undo step. %1 is the name of a layer.</extracomment>
        <translation>Import: %1</translation>
    </message>
</context>
<context>
    <name>khamsin::KeyboardAccess</name>
    <message>
        <source>Panels</source>
        <translation>Bedienfelder</translation>
    </message>
</context>
<context>
    <name>khamsin::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%1, from %L2 to %L3 %4</source>
        <translation>%1, von %L2 bis %L3 %4</translation>
    </message>
</context>
<context>
    <name>khamsin::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Symbolleiste</translation>
    </message>
    <message>
        <source>Wind and Sand</source>
        <translation>Wind und Sand</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>Pinsel &amp;kleiner</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>Pinsel &amp;größer</translation>
    </message>
    <message>
        <source>Tool Palette</source>
        <translation>Werkzeugpalette</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>khamsin::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>The manual is not in %1.</source>
        <translation>Das Handbuch liegt nicht in %1.</translation>
    </message>
</context>
<context>
    <name>khamsin::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation>S&amp;tartbildschirm</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>Als &amp;Vorlage speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete Preset</source>
        <translation>Vorlage &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Repeats every export that this project has made.</source>
        <translation>Wiederholt jeden Export dieses Projekts.</translation>
    </message>
    <message>
        <source>&amp;Forget Export</source>
        <translation>Export ver&amp;gessen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is the name of a step in the history.</extracomment>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Fast-Forward</source>
        <translation>&amp;Vorspulen</translation>
    </message>
    <message>
        <source>&amp;Reset Sand</source>
        <translation>Sand &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Returns to the sand as it was last laid or imported.</source>
        <translation>Stellt den Sand wieder her, wie er zuletzt aufgetragen oder importiert wurde.</translation>
    </message>
    <message>
        <source>&amp;Grow Dunes</source>
        <translation>&amp;Dünen bilden</translation>
    </message>
    <message>
        <source>Grows the dunes to their full size, by the fastest route.</source>
        <translation>Lässt die Dünen auf dem schnellsten Weg zu voller Größe wachsen.</translation>
    </message>
</context>
<context>
    <name>khamsin::NewDialog</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Samples from west to east.</source>
        <translation>Rasterpunkte von West nach Ost.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Samples from north to south.</source>
        <translation>Rasterpunkte von Nord nach Süd.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>Der Abstand zwischen den Rasterpunkten.</translation>
    </message>
    <message>
        <source>Start with grown dunes</source>
        <translation>Mit fertigen Dünen beginnen</translation>
    </message>
    <message>
        <source>New Desert</source>
        <translation>Neue Wüste</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Engine size</source>
        <translation>Engine-Größe</translation>
    </message>
    <message>
        <source>Pick a size that an engine takes…</source>
        <translation>Größe für eine Engine wählen…</translation>
    </message>
    <message>
        <source>%1: %2x%2</source>
        <translation>%1: %2x%2</translation>
    </message>
    <message>
        <source>About %L1 m by %L2 m of ground.</source>
        <translation>Etwa %L1&#xa0;m × %L2&#xa0;m Gelände.</translation>
    </message>
</context>
<context>
    <name>khamsin::ObjectPage</name>
    <message>
        <source>All objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Lifts this object, and lets it fall.</source>
        <translation>Hebt dieses Objekt an und lässt es fallen.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Throws this object from where it lies.</source>
        <translation>Wirft dieses Objekt von dort, wo es liegt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lets go of this object, so that the values are for the next one alone. (Ctrl+Enter)</source>
        <translation>Wählt dieses Objekt ab, sodass die Werte nur für das nächste gelten. (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Takes this object away. (Delete)</source>
        <translation>Entfernt dieses Objekt. (Entf)</translation>
    </message>
    <message>
        <source>%1, under the sand</source>
        <translation>%1, unter dem Sand</translation>
    </message>
</context>
<context>
    <name>khamsin::ObjectSession</name>
    <message>
        <source>Add an object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The dunes are paused, or they would bury it within seconds.</source>
        <translation>Die Dünen sind angehalten, sonst würden sie es in Sekunden begraben.</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 fallen lassen</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>%1 werfen</translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterEditor</name>
    <message>
        <source>No file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>East, south</source>
        <translation>Ost, Süd</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Anderen Startwert versuchen</translation>
    </message>
    <message>
        <source>Reset to the default: %1</source>
        <translation>Auf den Standardwert zurücksetzen: %1</translation>
    </message>
    <message>
        <source>%1: reset</source>
        <extracomment>%1 is the name of a setting.</extracomment>
        <translation>%1: zurücksetzen</translation>
    </message>
    <message>
        <source>%1: on or off</source>
        <extracomment>%1 is the name of a setting that can be switched off.</extracomment>
        <translation>%1: ein oder aus</translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterForm</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>khamsin::PathPage</name>
    <message>
        <source>All paths</source>
        <translation>Alle Pfade</translation>
    </message>
    <message>
        <source>Choose a path to change it. Double-click to rename it.</source>
        <translation>Wählen Sie einen Pfad, um ihn zu ändern. Ein Doppelklick benennt ihn um.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Lets go of this path, so that the next click starts or chooses another.</source>
        <translation>Gibt diesen Pfad frei, sodass der nächste Klick einen anderen beginnt oder wählt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Removes this path, and brings back the ground that was under it.</source>
        <translation>Entfernt diesen Pfad und stellt den Boden darunter wieder her.</translation>
    </message>
    <message>
        <source>There is already a path named &quot;%1&quot;.</source>
        <translation>Es gibt bereits einen Pfad namens „%1“.</translation>
    </message>
    <message>
        <source>To draw: %1</source>
        <translation>Zu zeichnen: %1</translation>
    </message>
</context>
<context>
    <name>khamsin::PathSession</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
</context>
<context>
    <name>khamsin::PictureFlow</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>A wider picture shows more at the sides.</source>
        <translation>Ein breiteres Bild zeigt an den Seiten mehr.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>From top to bottom, the picture shows what the view does.</source>
        <translation>Von oben bis unten zeigt das Bild dasselbe wie die Ansicht.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Einzelbilder</translation>
    </message>
    <message>
        <source>Each is a numbered file.</source>
        <translation>Jedes ist eine nummerierte Datei.</translation>
    </message>
    <message>
        <source>Steps between frames</source>
        <translation>Schritte je Bild</translation>
    </message>
    <message>
        <source>More steps make the dunes move faster in the film.</source>
        <translation>Mit mehr Schritten wandern die Dünen im Film schneller.</translation>
    </message>
    <message>
        <source>Save Time-Lapse</source>
        <translation>Zeitraffer speichern</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Draws the view again and again while the sand blows on a copy of the desert. The project stays as it is.</source>
        <translation>Zeichnet die Ansicht immer wieder, während der Sand auf einer Kopie der Wüste weht. Das Projekt bleibt unverändert.</translation>
    </message>
    <message>
        <source>Draws the view at the best quality, as a PNG file.</source>
        <translation>Zeichnet die Ansicht in bester Qualität als PNG-Datei.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it, and any other frames of that name?</source>
        <translation>%1 existiert bereits. Diese Datei und alle weiteren Einzelbilder dieses Namens ersetzen?</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Drawing the frames up to %1</source>
        <translation>Einzelbilder bis %1 werden gezeichnet</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>%1 wird gezeichnet</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Drawing was cancelled.</source>
        <translation>Das Zeichnen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>khamsin::PresetFlows</name>
    <message>
        <source>Save as Preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>New deserts can start as this one is now. Name the preset:</source>
        <translation>Neue Wüsten können so beginnen, wie diese jetzt ist. Name der Vorlage:</translation>
    </message>
    <message>
        <source>You already have a preset &quot;%1&quot;. Replace it?</source>
        <translation>Sie haben bereits eine Vorlage „%1“. Ersetzen?</translation>
    </message>
    <message>
        <source>Saved the preset &quot;%1&quot;</source>
        <translation>Vorlage „%1“ gespeichert</translation>
    </message>
    <message>
        <source>Delete your preset &quot;%1&quot;? This cannot be undone.</source>
        <translation>Ihre Vorlage „%1“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>khamsin::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %p%</source>
        <extracomment>%1 is what is being done, and %p the percentage.</extracomment>
        <translation>%1: %p&#xa0;%</translation>
    </message>
</context>
<context>
    <name>khamsin::RoseEditor</name>
    <message>
        <source>Drag a wind, or with Shift its width. Click to add one, and right-click to remove it.</source>
        <translation>Ziehen Sie einen Wind, mit Umschalt seine Breite. Ein Klick fügt einen hinzu, ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>From %L1° at %L2 m/s, %L3% of the time</source>
        <translation>Aus %L1° mit %L2&#xa0;m/s, %L3&#xa0;% der Zeit</translation>
    </message>
    <message>
        <source>No sand blows</source>
        <translation>Es weht kein Sand</translation>
    </message>
    <message>
        <source>The winds cancel, so dunes stay put</source>
        <translation>Winde heben sich auf, Dünen bleiben stehen</translation>
    </message>
    <message>
        <source>Sand drifts towards %L1°, %L2% one way</source>
        <translation>Sanddrift nach %L1°, zu %L2&#xa0;% gerichtet</translation>
    </message>
</context>
<context>
    <name>khamsin::RulerPage</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Where the ruler starts.</source>
        <translation>Wo das Lineal beginnt.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Where the ruler ends.</source>
        <translation>Wo das Lineal endet.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Distance: %L1 m</source>
        <translation>Entfernung: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Over the ground: %L1 m</source>
        <translation>Entlang des Bodens: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Rise from end to end: %L1 m</source>
        <translation>Anstieg von Ende zu Ende: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Lowest to highest: %L1 m</source>
        <translation>Höhenspanne: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Steepest slope: %L1°</source>
        <translation>Größte Neigung: %L1°</translation>
    </message>
    <message>
        <source>Bearing: %L1°</source>
        <translation>Richtung: %L1°</translation>
    </message>
</context>
<context>
    <name>khamsin::SectionPlot</name>
    <message>
        <source>Cross-section</source>
        <translation>Geländeprofil</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1&#xa0;m</translation>
    </message>
    <message>
        <source>Heights × %L1</source>
        <translation>Höhen × %L1</translation>
    </message>
    <message>
        <source>Sand over rock</source>
        <translation>Sand über Fels</translation>
    </message>
    <message>
        <source>At %L1 m: rock at %L2 m, under %L3 m of sand</source>
        <translation>Bei %L1&#xa0;m: Fels auf %L2&#xa0;m, unter %L3&#xa0;m Sand</translation>
    </message>
</context>
<context>
    <name>khamsin::SeriesEditor</name>
    <message>
        <source>Pick a wind or a point</source>
        <translation>Wind oder Punkt wählen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Change a wind&apos;s share</source>
        <translation>Anteil eines Windes ändern</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>khamsin::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Startbildschirm</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Ihre Vorlagen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>&amp;Delete Preset…</source>
        <translation>Vorlage &amp;löschen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Show at start</source>
        <translation>Beim Start zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Work on the desert above. The File menu brings this screen back.</source>
        <translation>An der Wüste oben arbeiten. Das Menü „Datei“ holt diesen Bildschirm zurück.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
</context>
<context>
    <name>khamsin::StatusBar</name>
    <message>
        <source>The ground under the cursor</source>
        <translation>Der Boden unter dem Mauszeiger</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>Simulierte Zeit</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 Schritte/s</translation>
    </message>
    <message>
        <source>Steps of the simulation in a second</source>
        <translation>Simulationsschritte pro Sekunde</translation>
    </message>
    <message>
        <source>Pan with the right button. Scroll to zoom.</source>
        <translation>Rechte Taste verschiebt, Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Drag to pan. Scroll to zoom.</source>
        <translation>Ziehen verschiebt, Mausrad zoomt.</translation>
    </message>
    <message>
        <source>%L1 m east, %L2 m south    Height %L3 m    Sand %L4 m</source>
        <translation>%L1&#xa0;m Ost, %L2&#xa0;m Süd    Höhe %L3&#xa0;m    Sand %L4&#xa0;m</translation>
    </message>
    <message>
        <source>Simulated time, in which %L1 m³ of sand has come in and %L2 m³ has gone out</source>
        <translation>Simulierte Zeit, in der %L1&#xa0;m³ Sand hinzugekommen und %L2&#xa0;m³ abgegangen sind</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>%L1 years</source>
        <translation>%L1 Jahre</translation>
    </message>
    <message>
        <source>%L1 days</source>
        <translation>%L1 Tage</translation>
    </message>
    <message>
        <source>%L1 hours</source>
        <translation>%L1 Stunden</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
</context>
<context>
    <name>khamsin::Timeline</name>
    <message>
        <source>Go back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
</context>
<context>
    <name>khamsin::TimelinePanel</name>
    <message>
        <source>Snapshots</source>
        <translation>Schnappschüsse</translation>
    </message>
    <message>
        <source>&amp;Take Snapshot</source>
        <translation>Schnappschuss &amp;erstellen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Keeps the desert as it is now, in its project, to go back to or compare with.</source>
        <translation>Bewahrt die Wüste im jetzigen Zustand in ihrem Projekt auf, zum Zurückkehren oder Vergleichen.</translation>
    </message>
    <message>
        <source>Go &amp;Back to Snapshot</source>
        <translation>Z&amp;um Schnappschuss zurück</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Compare Snapshots</source>
        <translation>Schnappschüsse ver&amp;gleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Shows the chosen snapshot beside the desert as it is now. Ctrl+click a second to compare the two.</source>
        <translation>Zeigt den gewählten Schnappschuss neben der jetzigen Wüste. Strg+Klick auf einen zweiten vergleicht die beiden.</translation>
    </message>
    <message>
        <source>&amp;Delete Snapshot</source>
        <translation>Schnappschuss &amp;löschen</translation>
    </message>
    <message>
        <source>Delete the snapshot &quot;%1&quot;? That cannot be undone.</source>
        <translation>Den Schnappschuss „%1“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Where the two meet, from west to east</source>
        <translation>Wo die beiden aneinandergrenzen, von West nach Ost</translation>
    </message>
    <message>
        <source>Up to %L1 m higher, and %L2 m lower</source>
        <translation>Bis zu %L1&#xa0;m höher und %L2&#xa0;m tiefer</translation>
    </message>
    <message>
        <source>West: %1</source>
        <translation>Westen: %1</translation>
    </message>
    <message>
        <source>East: %1</source>
        <translation>Osten: %1</translation>
    </message>
    <message>
        <source>East: now</source>
        <translation>Osten: jetzt</translation>
    </message>
    <message>
        <source>At step %L1. Double-click to rename it.</source>
        <translation>Bei Schritt %L1. Ein Doppelklick benennt ihn um.</translation>
    </message>
</context>
<context>
    <name>khamsin::ToolPanel</name>
    <message>
        <source>Pick a brush or a tool on the left.</source>
        <translation>Wählen Sie links einen Pinsel oder ein Werkzeug.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Preview these values on the desert as it was before this tool.</source>
        <translation>Diese Werte als Vorschau auf die Wüste anwenden, wie sie vor diesem Werkzeug war.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Nochmals</translation>
    </message>
    <message>
        <source>Run the tool again, on the result.</source>
        <translation>Das Werkzeug erneut auf das Ergebnis anwenden.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Drop the preview.</source>
        <translation>Die Vorschau verwerfen.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Keep the preview, as one undo step. (Ctrl+Enter)</source>
        <translation>Die Vorschau als einen Verlaufsschritt behalten. (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Change a value, or press Apply, to see a preview.</source>
        <translation>Ändern Sie einen Wert oder klicken Sie auf „Anwenden“, um eine Vorschau zu sehen.</translation>
    </message>
    <message>
        <source>The mask protects the blue ground, until it is cleared with the Mask tool.</source>
        <translation>Die Maske schützt den blauen Boden, bis sie mit dem Werkzeug „Maske“ gelöscht wird.</translation>
    </message>
    <message>
        <source>This is a preview. Accept keeps it, and Reset drops it.</source>
        <translation>Dies ist eine Vorschau. „Übernehmen“ behält sie, „Verwerfen“ entfernt sie.</translation>
    </message>
    <message>
        <source>Frozen ground stays as it is, until the Freeze brush thaws it with Ctrl.</source>
        <translation>Eingefrorener Boden bleibt, wie er ist, bis der Pinsel „Einfrieren“ ihn mit Strg auftaut.</translation>
    </message>
</context>
<context>
    <name>khamsin::ToolSession</name>
    <message>
        <source>The preview has been accepted, so the next change starts from it.</source>
        <translation>Die Vorschau wurde übernommen, daher geht die nächste Änderung von ihr aus.</translation>
    </message>
</context>
<context>
    <name>khamsin::ViewMenu</name>
    <message>
        <source>Point at the ground first.</source>
        <translation>Zeigen Sie zuerst auf den Boden.</translation>
    </message>
    <message>
        <source>&amp;Frame All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>&amp;Map View</source>
        <translation>&amp;Kartenansicht</translation>
    </message>
    <message>
        <source>&amp;Streamlines</source>
        <translation>&amp;Stromlinien</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>&amp;Färben nach</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>&amp;Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark</source>
        <translation>Lesezeichen &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Lesezeichen %1</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>Zu Fuß &amp;gehen</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Walks the map at eye level, from under the mouse or the middle of the view.</source>
        <translation>Begeht die Karte auf Augenhöhe, von der Maus oder der Mitte der Ansicht aus.</translation>
    </message>
    <message>
        <source>Stand &amp;Here</source>
        <translation>&amp;Hier stehen</translation>
    </message>
    <message>
        <source>Puts the camera at eye level, under the mouse or in the middle of the view.</source>
        <translation>Setzt die Kamera auf Augenhöhe, unter dem Mauszeiger oder in der Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>&amp;Place Figure</source>
        <translation>Figur &amp;platzieren</translation>
    </message>
    <message>
        <source>Stands a person 1.8 m tall under the mouse, or in the middle of the view.</source>
        <translation>Stellt eine 1,8 m große Person unter den Mauszeiger oder in die Mitte der Ansicht.</translation>
    </message>
    <message>
        <source>R&amp;emove Figure</source>
        <translation>Figur &amp;entfernen</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation>&amp;Referenzbild…</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Save P&amp;icture…</source>
        <translation>&amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Time-Lapse…</source>
        <translation>&amp;Zeitraffer speichern…</translation>
    </message>
</context>
<context>
    <name>khamsin::ViewPanel</name>
    <message>
        <source>The reference image is left out. %1</source>
        <translation>Das Referenzbild wird weggelassen. %1</translation>
    </message>
</context>
<context>
    <name>khamsin::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Orbit with the middle button or Alt. Pan with the right button.</source>
        <translation>Mittlere Taste oder Alt dreht die Ansicht, rechte Taste verschiebt sie.</translation>
    </message>
    <message>
        <source>Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom.</source>
        <translation>Ziehen dreht die Ansicht, mit rechter Taste oder Umschalt verschiebt es sie. Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Walk with W, A, S, D or the arrows. Shift runs, the mouse looks, and Esc stops.</source>
        <translation>Gehen Sie mit W, A, S, D oder den Pfeiltasten. Umschalt läuft, die Maus blickt, Esc beendet.</translation>
    </message>
</context>
<context>
    <name>khamsin::WindowLayout</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the panels and their folds back as they were at first.</source>
        <translation>Stellt die Bedienfelder und ihre Abschnitte wieder so her, wie sie anfangs waren.</translation>
    </message>
</context>
<context>
    <name>khamsin::Worker</name>
    <message>
        <source>The view is out of date, but the desert is safe and can be saved. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>Die Ansicht ist veraltet, aber die Wüste ist unversehrt und kann gespeichert werden. %1</translation>
    </message>
</context>
</TS>
