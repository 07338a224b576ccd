<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>Reset brings the red box back.</source>
        <translation>«&#xa0;Rejeter&#xa0;» fait revenir le cadre rouge.</translation>
    </message>
    <message>
        <source>Drag the corners of the red box, and press Apply.</source>
        <translation>Faites glisser les coins du cadre rouge, puis cliquez sur Appliquer.</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Drag on the ground to paint. Shift smooths, Ctrl inverts, and [ and ] change the size.</source>
        <translation>Faites glisser sur le sol pour peindre. Maj lisse, Ctrl inverse, [ et ] changent la taille.</translation>
    </message>
    <message>
        <source>A tool is still running. Wait for it, or cancel it, before you paint.</source>
        <translation>Un outil est encore en cours. Attendez-le, ou annulez-le, avant de peindre.</translation>
    </message>
    <message>
        <source>Brush: %1, %2</source>
        <extracomment>An undo step. %1 is the name of a layer, and %2 that of what the brush does to it.</extracomment>
        <translation>Pinceau&#xa0;: %1, %2</translation>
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
        <translation>E</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <translation>O</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Add the shape to the rock, replace the rock with it, or keep the lower or the higher of the two.</source>
        <translation>Ajouter la forme à la roche, la substituer à la roche, ou garder la plus basse ou la plus haute des deux.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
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
        <translation>La roche est plate&#xa0;: il n’y avait rien à étirer.</translation>
    </message>
    <message>
        <source>Shift and scale the heights, or stretch them to fill a range.</source>
        <translation>Décaler les hauteurs et les mettre à l’échelle, ou les étirer sur une plage.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Étirer</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Is added to every height.</source>
        <translation>S’ajoute à chaque hauteur.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Multiplies the relief about the mean height. Below 0 it turns hills into hollows.</source>
        <translation>Multiplie le relief autour de la hauteur moyenne. Sous 0, les collines deviennent des creux.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Hauteur min.</translation>
    </message>
    <message>
        <source>Where the lowest rock ends up.</source>
        <translation>La hauteur finale de la roche la plus basse.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Hauteur max.</translation>
    </message>
    <message>
        <source>Where the highest rock ends up.</source>
        <translation>La hauteur finale de la roche la plus haute.</translation>
    </message>
    <message>
        <source>Raises or lowers the rock, and scales its relief.</source>
        <translation>Élève ou abaisse la roche, et met son relief à l’échelle.</translation>
    </message>
    <message>
        <source>Plates %L1 m across are too small for the map&apos;s cells, and were left out.</source>
        <translation>Les plaques de %L1&#xa0;m sont trop petites pour les cellules de la carte et ont été omises.</translation>
    </message>
    <message>
        <source>Plate size</source>
        <translation>Taille des plaques</translation>
    </message>
    <message>
        <source>The distance between the largest cracks.</source>
        <translation>La distance entre les plus grandes fissures.</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Échelles</translation>
    </message>
    <message>
        <source>How many networks there are, each finer than the last.</source>
        <translation>Le nombre de réseaux, chacun plus fin que le précédent.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>That of the largest cracks; none is under two cells.</source>
        <translation>Celle des plus grandes fissures&#xa0;; aucune ne fait moins de deux cellules.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>That of the largest cracks.</source>
        <translation>Celle des plus grandes fissures.</translation>
    </message>
    <message>
        <source>Lifted edges</source>
        <translation>Bords relevés</translation>
    </message>
    <message>
        <source>How far the plates curl up beside a crack, as dried mud does. Below 0 they are rounded off.</source>
        <translation>De combien les plaques se relèvent près d’une fissure, comme la boue séchée. Sous 0, elles s’arrondissent.</translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation>Sinuosité</translation>
    </message>
    <message>
        <source>How far the cracks wander from straight lines.</source>
        <translation>De combien les fissures s’écartent de la ligne droite.</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Fissures</translation>
    </message>
    <message>
        <source>Breaks the rock into plates, with a network of cracks.</source>
        <translation>Découpe la roche en plaques par un réseau de fissures.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>A deep bowl, a wide floor with a central peak, or a shallow, slumped hollow with a bench.</source>
        <translation>Une cuvette profonde, un large fond à pic central, ou un creux peu profond et affaissé, avec un replat.</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuvette</translation>
    </message>
    <message>
        <source>Central peak</source>
        <translation>Pic central</translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation>Irrégulier</translation>
    </message>
    <message>
        <source>At 1, the rim is above the floor by 0.22, 0.135 or 0.095 of the diameter, by profile.</source>
        <translation>À 1, le rempart domine le fond de 0,22, 0,135 ou 0,095 fois le diamètre, selon le profil.</translation>
    </message>
    <message>
        <source>Rim noise</source>
        <translation>Bruit du rempart</translation>
    </message>
    <message>
        <source>How ragged and ribbed the rim is.</source>
        <translation>À quel point le rempart est déchiqueté et nervuré.</translation>
    </message>
    <message>
        <source>Surface noise to keep</source>
        <translation>Détail conservé</translation>
    </message>
    <message>
        <source>The old ground&apos;s relief that is finer than this stays in the crater.</source>
        <translation>Le relief de l’ancien sol plus fin que cette valeur subsiste dans le cratère.</translation>
    </message>
    <message>
        <source>Greatest relief beneath</source>
        <translation>Relief sous-jacent max.</translation>
    </message>
    <message>
        <source>None is scattered where the rock under it varies by more than this. Set it below a fault&apos;s throw to keep them off the fault.</source>
        <translation>Aucun n’est placé là où la roche varie de plus de cette valeur. Réglez-la sous le rejet d’une faille pour les en écarter.</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Cratères</translation>
    </message>
    <message>
        <source>Digs one impact crater, or scatters many.</source>
        <translation>Creuse un cratère d’impact, ou en disperse plusieurs.</translation>
    </message>
    <message>
        <source>The fault&apos;s two ends are in one place, so nothing was changed.</source>
        <translation>Les deux extrémités de la faille sont confondues&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>The fault lies off the map, so nothing was changed.</source>
        <translation>La faille est hors de la carte&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>The map resolves %1 subdivision steps along this fault, so it has no more.</source>
        <translation>La résolution de la carte limite cette faille à %1 niveaux de subdivision.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>One end of the control line; with none, the south-west corner.</source>
        <translation>Une extrémité de la ligne de contrôle&#xa0;; à défaut, le coin sud-ouest.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Its other end; with none, the north-east corner.</source>
        <translation>Son autre extrémité&#xa0;; à défaut, le coin nord-est.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Rejet</translation>
    </message>
    <message>
        <source>How far the side that holds the north-west corner is raised, or if negative lowered.</source>
        <translation>De combien le compartiment du coin nord-ouest est soulevé, ou abaissé si la valeur est négative.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Lissage</translation>
    </message>
    <message>
        <source>The width of the scarp. It smooths the step, and not the line.</source>
        <translation>La largeur de l’escarpement. Elle adoucit le ressaut, pas la ligne.</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>Courbure</translation>
    </message>
    <message>
        <source>How far the middle of the line bows to the right, on the way from its first end.</source>
        <translation>De combien le milieu de la ligne s’incurve vers la droite, vu de sa première extrémité.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Extrémités</translation>
    </message>
    <message>
        <source>The fault runs on across the whole map, or dies out at the ends of the line. On a wrapping map it always dies out, so that the map tiles.</source>
        <translation>La faille traverse toute la carte, ou s’amortit aux extrémités de la ligne. Sur une carte bouclée, elle s’amortit toujours, pour que la carte se raccorde.</translation>
    </message>
    <message>
        <source>Cross the map</source>
        <translation>Traverser la carte</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Effilement</translation>
    </message>
    <message>
        <source>The share of its length, at each end, over which a fault dies out.</source>
        <translation>La part de sa longueur, à chaque extrémité, sur laquelle une faille s’amortit.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>The distance from the line over which the thrown side tilts back. At 0 it is half the length of a fault that dies out, and endless otherwise.</source>
        <translation>La distance à la ligne sur laquelle le compartiment décalé revient à son niveau. À 0, c’est la moitié de la longueur d’une faille qui s’amortit, et l’infini sinon.</translation>
    </message>
    <message>
        <source>Subdivision steps</source>
        <translation>Subdivisions</translation>
    </message>
    <message>
        <source>How often the line&apos;s segments are cut in two, as far as the map resolves them.</source>
        <translation>Combien de fois les segments de la ligne sont coupés en deux, dans la limite de la résolution de la carte.</translation>
    </message>
    <message>
        <source>Variation along</source>
        <translation>Variation en long</translation>
    </message>
    <message>
        <source>How far each cut strays along the line.</source>
        <translation>De combien chaque coupure s’écarte le long de la ligne.</translation>
    </message>
    <message>
        <source>Variation across</source>
        <translation>Variation en travers</translation>
    </message>
    <message>
        <source>How far each cut strays across the line.</source>
        <translation>De combien chaque coupure s’écarte en travers de la ligne.</translation>
    </message>
    <message>
        <source>Crack length</source>
        <translation>Longueur des fissures</translation>
    </message>
    <message>
        <source>How far cracks reach into the higher side, in lengths of their segment. One segment in five has one.</source>
        <translation>Jusqu’où les fissures entament le compartiment haut, en longueurs de leur segment. Un segment sur cinq en porte une.</translation>
    </message>
    <message>
        <source>Crack width</source>
        <translation>Largeur des fissures</translation>
    </message>
    <message>
        <source>The step that makes the cracks, counted from the last. Each one more doubles their size.</source>
        <translation>La subdivision qui crée les fissures, comptée depuis la dernière. Chaque niveau de plus double leur taille.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Écartement</translation>
    </message>
    <message>
        <source>The width of a fissure between the two sides.</source>
        <translation>La largeur d’une crevasse entre les deux compartiments.</translation>
    </message>
    <message>
        <source>Fissure depth</source>
        <translation>Prof. de la crevasse</translation>
    </message>
    <message>
        <source>How far that fissure goes below the lower side.</source>
        <translation>De combien cette crevasse descend sous le compartiment bas.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Faille</translation>
    </message>
    <message>
        <source>Breaks the rock along a jagged line, and throws one side up or down.</source>
        <translation>Casse la roche le long d’une ligne brisée, et soulève ou abaisse un compartiment.</translation>
    </message>
    <message>
        <source>Slope threshold</source>
        <translation>Seuil de pente</translation>
    </message>
    <message>
        <source>Rock slides off steeper slopes. Hard rock stands steeper.</source>
        <translation>La roche s’éboule sur les pentes plus raides. La roche dure tient des pentes plus fortes.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>How long it slides; in a step it goes at most one cell.</source>
        <translation>La durée de l’éboulement&#xa0;; en un pas, la roche parcourt au plus une cellule.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Slumps steep rock into talus, and loses none of it.</source>
        <translation>Fait s’ébouler la roche escarpée en talus, sans rien en perdre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>From the ground to the cap.</source>
        <translation>Du sol à la table sommitale.</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Falaise</translation>
    </message>
    <message>
        <source>The share of that height that is cliff; the rest is talus.</source>
        <translation>La part de cette hauteur en falaise&#xa0;; le reste est en éboulis.</translation>
    </message>
    <message>
        <source>Talus angle</source>
        <translation>Angle des éboulis</translation>
    </message>
    <message>
        <source>The slope of the rubble under the cliff.</source>
        <translation>La pente des débris au pied de la falaise.</translation>
    </message>
    <message>
        <source>Raggedness</source>
        <translation>Découpure</translation>
    </message>
    <message>
        <source>How deeply bays and gullies cut the outline. At 0 it is a circle.</source>
        <translation>À quel point anses et ravines entaillent le contour. À 0, c’est un cercle.</translation>
    </message>
    <message>
        <source>Cap hardness</source>
        <translation>Dureté de la table</translation>
    </message>
    <message>
        <source>Goes into the hardness layer, so that erosion spares the cap and the cliff.</source>
        <translation>Inscrite dans le calque de dureté, pour que l’érosion épargne la table et la falaise.</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>Raises mesas and buttes, with flat caps, cliffs and talus. Diameters are those of the caps.</source>
        <translation>Élève des mesas et des buttes, avec tables, falaises et éboulis. Les diamètres sont ceux des tables.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Rolling hills, rounded lumps, sharp ridges, flat-topped blocks, or swirls.</source>
        <translation>Collines douces, bosses arrondies, crêtes vives, blocs à sommet plat ou volutes.</translation>
    </message>
    <message>
        <source>Perlin</source>
        <translation>Perlin</translation>
    </message>
    <message>
        <source>Billow</source>
        <translation>Moutonné</translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation>Crêtes</translation>
    </message>
    <message>
        <source>Voronoi</source>
        <translation>Voronoï</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulence</translation>
    </message>
    <message>
        <source>About how far the noise rises above its base and falls below it.</source>
        <translation>De combien, environ, le bruit monte au-dessus de sa base et descend en dessous.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The height about which the noise varies.</source>
        <translation>La hauteur autour de laquelle le bruit varie.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>The width of the largest features.</source>
        <translation>La largeur des plus grandes formes.</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Octaves</translation>
    </message>
    <message>
        <source>How many layers of detail there are, each half the size of the last.</source>
        <translation>Le nombre de niveaux de détail, chacun deux fois plus petit que le précédent.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rugosité</translation>
    </message>
    <message>
        <source>How strong each layer of detail is, as a share of the last.</source>
        <translation>L’intensité de chaque niveau de détail, par rapport au précédent.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Shapes the bedrock with fractal noise.</source>
        <translation>Modèle le socle rocheux avec un bruit fractal.</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Gouttes</translation>
    </message>
    <message>
        <source>How many fall on the map.</source>
        <translation>Combien il en tombe sur la carte.</translation>
    </message>
    <message>
        <source>Rock that is less steep than this when the rain starts does not change.</source>
        <translation>La roche dont la pente est plus faible au début de la pluie ne change pas.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>How much a drop can carry.</source>
        <translation>Ce qu’une goutte peut transporter.</translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Dureté</translation>
    </message>
    <message>
        <source>How slowly all the rock gives way; the hardness layer slows it further.</source>
        <translation>La lenteur avec laquelle toute la roche cède&#xa0;; le calque de dureté la ralentit encore.</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>Taille des gouttes</translation>
    </message>
    <message>
        <source>The finest gullies are a few times this wide; at 0 it is a 512th of the map. At half the size, four times as many drops do the same.</source>
        <translation>Les plus fines ravines font quelques fois cette largeur&#xa0;; à 0, elle vaut 1/512 de la carte. À taille moitié, il faut quatre fois plus de gouttes.</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Cuts branching gullies with running water, and spreads fans below them.</source>
        <translation>Creuse des ravines ramifiées par ruissellement, et étale des cônes de déjection à leur pied.</translation>
    </message>
    <message>
        <source>The least diameter is above the greatest, so the two were swapped.</source>
        <translation>Le diamètre minimal dépasse le maximal&#xa0;: ils ont été permutés.</translation>
    </message>
    <message>
        <source>%1 of %2 could not be placed: no ground that suits them was found.</source>
        <translation>Placement impossible pour %1 sur %2&#xa0;: aucun terrain ne convient.</translation>
    </message>
    <message>
        <source>That place is off the map.</source>
        <translation>Cet endroit est hors de la carte.</translation>
    </message>
    <message>
        <source>The mask protects that place.</source>
        <translation>Le masque protège cet endroit.</translation>
    </message>
    <message>
        <source>Place one at</source>
        <translation>Position unique</translation>
    </message>
    <message>
        <source>Makes a single one here. With none, they are scattered.</source>
        <translation>Place un seul élément ici. À défaut, ils sont dispersés.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many are scattered.</source>
        <translation>Le nombre d’éléments dispersés.</translation>
    </message>
    <message>
        <source>Least diameter</source>
        <translation>Diamètre min.</translation>
    </message>
    <message>
        <source>The width of the smallest.</source>
        <translation>La largeur du plus petit élément.</translation>
    </message>
    <message>
        <source>Greatest diameter</source>
        <translation>Diamètre max.</translation>
    </message>
    <message>
        <source>The width of the largest. On a wrapping map, none is wider than the map.</source>
        <translation>La largeur du plus grand élément. Sur une carte bouclée, aucun n’est plus large que la carte.</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>Over 1, large ones are rare. Under 1, small ones are.</source>
        <translation>Au-dessus de 1, les grands sont rares. En dessous, ce sont les petits.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Relief finer than this is the detail.</source>
        <translation>Le relief plus fin que cette valeur constitue le détail.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Takes detail out of the rock.</source>
        <translation>Atténue les détails de la roche.</translation>
    </message>
    <message>
        <source>The share of the detail that is taken out.</source>
        <translation>La part du détail qui est retirée.</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Accentuer</translation>
    </message>
    <message>
        <source>Brings out the rock&apos;s detail.</source>
        <translation>Fait ressortir les détails de la roche.</translation>
    </message>
    <message>
        <source>How many times the detail is added again.</source>
        <translation>Combien de fois le détail est rajouté.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Épaisseur</translation>
    </message>
    <message>
        <source>The height of a soft bed and a hard one together.</source>
        <translation>La hauteur cumulée d’un banc tendre et d’un banc dur.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>How much the beds differ in thickness and hardness.</source>
        <translation>À quel point les bancs diffèrent en épaisseur et en dureté.</translation>
    </message>
    <message>
        <source>That of the hardest beds; the soft ones have 0.</source>
        <translation>Celle des bancs les plus durs&#xa0;; les bancs tendres sont à 0.</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Corniches</translation>
    </message>
    <message>
        <source>How far the hard beds already stand out. At 0 the rock keeps its shape.</source>
        <translation>De combien les bancs durs font déjà saillie. À 0, la roche garde sa forme.</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Pendage</translation>
    </message>
    <message>
        <source>The tilt of the beds. On a wrapping map they fold instead, so that it tiles.</source>
        <translation>L’inclinaison des bancs. Sur une carte bouclée, ils se plissent plutôt, pour qu’elle se raccorde.</translation>
    </message>
    <message>
        <source>Dips towards</source>
        <translation>Sens du pendage</translation>
    </message>
    <message>
        <source>The compass bearing along which the beds go down.</source>
        <translation>L’azimut vers lequel les bancs plongent.</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Strates</translation>
    </message>
    <message>
        <source>Lays hard and soft beds through the rock, and fills the hardness layer from them.</source>
        <translation>Dispose des bancs durs et tendres dans la roche, et en remplit le calque de dureté.</translation>
    </message>
    <message>
        <source>From the lowest ground to the highest.</source>
        <translation>Du point le plus bas au plus haut.</translation>
    </message>
    <message>
        <source>The height of the lowest ground.</source>
        <translation>La hauteur du point le plus bas.</translation>
    </message>
    <message>
        <source>How strong each subdivision is, as a share of the last.</source>
        <translation>L’intensité de chaque subdivision, par rapport à la précédente.</translation>
    </message>
    <message>
        <source>Centre height</source>
        <translation>Hauteur au centre</translation>
    </message>
    <message>
        <source>Raises the middle of the map into a massif, or sinks it into a basin.</source>
        <translation>Élève le centre de la carte en massif, ou le creuse en bassin.</translation>
    </message>
    <message>
        <source>Subdivision 1</source>
        <translation>Subdivision 1</translation>
    </message>
    <message>
        <source>Makes rough hills by subdividing the map at random.</source>
        <translation>Crée des collines accidentées en subdivisant la carte au hasard.</translation>
    </message>
    <message>
        <source>Over 1, peaks are rare and plains are wide. Under 1, hollows are rare.</source>
        <translation>Au-dessus de 1, les pics sont rares et les plaines vastes. En dessous, les creux sont rares.</translation>
    </message>
    <message>
        <source>Waves of map ÷ %1</source>
        <translation>Ondes&#xa0;: carte ÷ %1</translation>
    </message>
    <message>
        <source>The strength of waves of the map&apos;s longest side divided by %1.</source>
        <translation>L’intensité des ondes dont la longueur est le grand côté de la carte divisé par %1.</translation>
    </message>
    <message>
        <source>Subdivision 2</source>
        <translation>Subdivision 2</translation>
    </message>
    <message>
        <source>Makes rough hills by subdivision, with a gain for each wavelength.</source>
        <translation>Crée des collines accidentées par subdivision, avec un gain par longueur d’onde.</translation>
    </message>
    <message>
        <source>The rock is flat, so there was nothing to terrace.</source>
        <translation>La roche est plate&#xa0;: il n’y avait rien à étager.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>How many benches there are, from the lowest rock to the highest.</source>
        <translation>Le nombre de replats, de la roche la plus basse à la plus haute.</translation>
    </message>
    <message>
        <source>How much the steps differ in height.</source>
        <translation>À quel point les gradins diffèrent en hauteur.</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>At 1 the benches are level, and the steps between them nearly sheer.</source>
        <translation>À 1, les replats sont horizontaux et les ressauts presque verticaux.</translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation>Terrasses</translation>
    </message>
    <message>
        <source>Cuts slopes into benches and steps.</source>
        <translation>Taille les pentes en replats et en ressauts.</translation>
    </message>
    <message>
        <source>The floor is above the ceiling, so the rock is level at the ceiling.</source>
        <translation>Le plancher est au-dessus du plafond&#xa0;: la roche est nivelée au plafond.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Plancher</translation>
    </message>
    <message>
        <source>Lower rock is filled to this height.</source>
        <translation>La roche plus basse est comblée jusqu’à cette hauteur.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Higher rock is cut to this height.</source>
        <translation>La roche plus haute est arasée à cette hauteur.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>The height over which a slope bends into the floor or the ceiling.</source>
        <translation>La hauteur sur laquelle une pente se raccorde au plancher ou au plafond.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Fills hollows to a floor, and cuts peaks to a ceiling.</source>
        <translation>Comble les creux jusqu’à un plancher, et arase les pics à un plafond.</translation>
    </message>
    <message>
        <source>The size must be from %1 to %2 samples a side, not %3x%4.</source>
        <translation>La taille doit être de %1 à %2 échantillons de côté, et non de %3x%4.</translation>
    </message>
    <message>
        <source>The cell must be from %1 to %2 m, not %3.</source>
        <translation>La cellule doit mesurer de %1 à %2&#xa0;m, et non %3.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Socle rocheux</translation>
    </message>
    <message>
        <source>The height of the rock.</source>
        <translation>La hauteur de la roche.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>The depth of sand on the ground.</source>
        <translation>L’épaisseur de sable au sol.</translation>
    </message>
    <message>
        <source>Moving sand</source>
        <translation>Sable en mouvement</translation>
    </message>
    <message>
        <source>Sand that is blowing or sliding, as the depth that it would settle to.</source>
        <translation>Le sable qui vole ou glisse, exprimé par l’épaisseur qu’il aurait une fois déposé.</translation>
    </message>
    <message>
        <source>Starting sand</source>
        <translation>Sable initial</translation>
    </message>
    <message>
        <source>The sand as it was last laid or imported, which resetting the sand returns to.</source>
        <translation>Le sable tel qu’il a été déposé ou importé en dernier, que rétablit sa réinitialisation.</translation>
    </message>
    <message>
        <source>Dune scale</source>
        <translation>Échelle des dunes</translation>
    </message>
    <message>
        <source>Multiplies dunes.size from place to place.</source>
        <translation>Multiplie localement dunes.size.</translation>
    </message>
    <message>
        <source>How well the rock at the surface resists erosion: 0 is ordinary rock, and 1 never wears.</source>
        <translation>La résistance de la roche de surface à l’érosion&#xa0;: 0 est une roche ordinaire, et 1 ne s’use jamais.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>How strongly tools and brushes act: fully at 1, and not at all at 0.</source>
        <translation>La force d’action des outils et des pinceaux&#xa0;: totale à 1, nulle à 0.</translation>
    </message>
    <message>
        <source>Wind turn</source>
        <translation>Rotation du vent</translation>
    </message>
    <message>
        <source>Turns every wind clockwise, from place to place.</source>
        <translation>Fait tourner localement chaque vent dans le sens horaire.</translation>
    </message>
    <message>
        <source>Wind strength</source>
        <translation>Force du vent</translation>
    </message>
    <message>
        <source>Multiplies the speed of every wind, from place to place.</source>
        <translation>Multiplie localement la vitesse de chaque vent.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Sources d’eau</translation>
    </message>
    <message>
        <source>Springs and rivers: the moisture that the ground never dries below.</source>
        <translation>Sources et rivières&#xa0;: l’humidité sous laquelle le sol ne descend jamais.</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Humidité du sol</translation>
    </message>
    <message>
        <source>The water in the ground, from dry to soaked. At 0.25, no wind moves the sand.</source>
        <translation>L’eau dans le sol, de sec à détrempé. À 0,25, aucun vent ne déplace le sable.</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Végétation</translation>
    </message>
    <message>
        <source>The share of the ground that plants cover.</source>
        <translation>La part du sol couverte par les plantes.</translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation>Source de sable</translation>
    </message>
    <message>
        <source>Gives sand where it is above 0, and takes it away below.</source>
        <translation>Fournit du sable au-dessus de 0, et en retire en dessous.</translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation>Apport de sable</translation>
    </message>
    <message>
        <source>Keeps the ground bare at -1, thin enough for barchans at -0.5, and a dune sea at 1. At 0 it has what the wind brings.</source>
        <translation>Maintient un sol nu à -1, un sable assez mince pour des barkhanes à -0,5, et une mer de dunes à 1. À 0, le sol reçoit ce qu’apporte le vent.</translation>
    </message>
    <message>
        <source>Dune height</source>
        <translation>Hauteur des dunes</translation>
    </message>
    <message>
        <source>Multiplies dunes.height from place to place.</source>
        <translation>Multiplie localement dunes.height.</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Zone dégagée</translation>
    </message>
    <message>
        <source>No sand rests where it is 0.5 or more, and the dunes around slope down to there.</source>
        <translation>Aucun sable ne reste là où la valeur atteint 0,5, et les dunes voisines y descendent en pente.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Neither the wind nor a tool changes the ground where it is 1.</source>
        <translation>Ni le vent ni les outils ne modifient le sol là où la valeur est 1.</translation>
    </message>
    <message>
        <source>Regime</source>
        <translation>Régime</translation>
    </message>
    <message>
        <source>One steady wind, several that take turns, or the prevailing wind of a latitude.</source>
        <translation>Un vent constant, plusieurs vents qui alternent, ou le vent dominant d’une latitude.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constant</translation>
    </message>
    <message>
        <source>Wind rose</source>
        <translation>Rose des vents</translation>
    </message>
    <message>
        <source>By latitude</source>
        <translation>Selon la latitude</translation>
    </message>
    <message>
        <source>Blows from</source>
        <translation>Provenance</translation>
    </message>
    <message>
        <source>The compass bearing that a steady wind comes from: 0 is north and 90 is east.</source>
        <translation>L’azimut d’où vient un vent constant&#xa0;: 0 est le nord et 90 l’est.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The speed 10 m above flat land. Sand starts to blow just above 5 m/s; a stronger wind moves dunes faster without changing their size.</source>
        <translation>La vitesse à 10&#xa0;m au-dessus d’un sol plat. Le sable s’envole juste au-delà de 5&#xa0;m/s&#xa0;; un vent plus fort déplace les dunes plus vite sans changer leur taille.</translation>
    </message>
    <message>
        <source>Winds</source>
        <translation>Vents</translation>
    </message>
    <message>
        <source>The winds of the rose, each with its bearing, its speed in m/s and its share of the time.</source>
        <translation>Les vents de la rose, chacun avec son azimut, sa vitesse en m/s et sa part du temps.</translation>
    </message>
    <message>
        <source>Season length</source>
        <translation>Durée des saisons</translation>
    </message>
    <message>
        <source>dunes</source>
        <translation>dunes</translation>
    </message>
    <message>
        <source>One round of the rose&apos;s winds, as how many of its own lengths a dune could travel in it. Short seasons blend the winds into one pattern, and long ones rebuild the dunes for each.</source>
        <translation>Un cycle des vents de la rose, en nombre de fois qu’une dune pourrait y parcourir sa propre longueur. Des saisons courtes fondent les vents en un seul motif&#xa0;; des saisons longues refaçonnent les dunes pour chacun.</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>That of the map&apos;s centre; south is negative.</source>
        <translation>Celle du centre de la carte&#xa0;; négative au sud.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>The latitudes from the map&apos;s south edge to its north edge. A wrapping map has one latitude, so that it tiles.</source>
        <translation>L’écart de latitude entre les bords sud et nord de la carte. Une carte bouclée n’a qu’une latitude, pour se raccorder.</translation>
    </message>
    <message>
        <source>The bearing from the equator to the north pole. The southern hemisphere is its mirror image.</source>
        <translation>L’azimut, de l’équateur au pôle Nord. L’hémisphère sud en est le symétrique.</translation>
    </message>
    <message>
        <source>What multiplies the speed, from the equator to either pole.</source>
        <translation>Le multiplicateur de la vitesse, de l’équateur à chaque pôle.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Rafales</translation>
    </message>
    <message>
        <source>How much the wind varies from place to place and over time. Gusts bend and fork the crests; at 0 the wind never varies, and crests straighten.</source>
        <translation>À quel point le vent varie dans l’espace et le temps. Les rafales courbent et ramifient les crêtes&#xa0;; à 0, le vent ne varie jamais et les crêtes se redressent.</translation>
    </message>
    <message>
        <source>Terrain steering</source>
        <translation>Effet du relief</translation>
    </message>
    <message>
        <source>How much large rock forms slow the wind uphill, speed it downhill and turn it aside.</source>
        <translation>À quel point les grands reliefs rocheux freinent le vent en montée, l’accélèrent en descente et le dévient.</translation>
    </message>
    <message>
        <source>The distance over which the wind field is blurred. Rock much smaller than this shelters sand but does not steer the wind.</source>
        <translation>La distance sur laquelle le champ de vent est lissé. Un rocher bien plus petit abrite le sable, mais ne dévie pas le vent.</translation>
    </message>
    <message>
        <source>Significant height</source>
        <translation>Hauteur d’obstacle</translation>
    </message>
    <message>
        <source>The wind goes around rock that stands this far above its surroundings, and speeds up in the gaps.</source>
        <translation>Le vent contourne la roche qui domine ses environs de cette hauteur, et accélère dans les passages.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The height of the sea or the water table, or none. It wets the ground beside it, and keeps the sand that blows in.</source>
        <translation>La hauteur de la mer ou de la nappe phréatique, s’il y en a. L’eau mouille le sol voisin et retient le sable qui y tombe.</translation>
    </message>
    <message>
        <source>Wind over land</source>
        <translation>Vent sur terre</translation>
    </message>
    <message>
        <source>The wind&apos;s speed over land, as a share of its speed over water.</source>
        <translation>La vitesse du vent sur terre, par rapport à sa vitesse sur l’eau.</translation>
    </message>
    <message>
        <source>Reach of damp air</source>
        <translation>Portée de l’air humide</translation>
    </message>
    <message>
        <source>How far downwind of water and springs the air is humid enough to dampen the ground.</source>
        <translation>Jusqu’où, sous le vent de l’eau et des sources, l’air est assez humide pour humecter le sol.</translation>
    </message>
    <message>
        <source>Drying time</source>
        <translation>Temps de séchage</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>The time in which ground that is no longer fed loses two thirds of its moisture.</source>
        <translation>Le temps que met un sol qui n’est plus alimenté à perdre les deux tiers de son humidité.</translation>
    </message>
    <message>
        <source>Sand from shores</source>
        <translation>Sable des rivages</translation>
    </message>
    <message>
        <source>How strong a source the dry ground just downwind of water and springs is.</source>
        <translation>L’intensité de la source de sable que forme le sol sec juste sous le vent de l’eau et des sources.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>m/year</source>
        <translation>m/an</translation>
    </message>
    <message>
        <source>How fast plants grow, in a year of blowing wind. They die where sand buries or undermines them faster than this.</source>
        <translation>La vitesse de croissance des plantes, par année de vent. Elles meurent là où le sable les ensevelit ou les déchausse plus vite.</translation>
    </message>
    <message>
        <source>Taller plants take longer to grow, and longer to bury.</source>
        <translation>Les plantes plus hautes mettent plus de temps à pousser, et à être ensevelies.</translation>
    </message>
    <message>
        <source>How readily plants take root on dry ground. At 0 they spread only where it is moist.</source>
        <translation>La facilité avec laquelle les plantes s’enracinent en sol sec. À 0, elles ne gagnent que les sols humides.</translation>
    </message>
    <message>
        <source>Repose angle</source>
        <translation>Angle de repos</translation>
    </message>
    <message>
        <source>The steepest slope that sand holds, and so the slope of slip faces.</source>
        <translation>La plus forte pente que tient le sable, donc celle des faces d’avalanche.</translation>
    </message>
    <message>
        <source>Ramp angle</source>
        <translation>Angle de rampe</translation>
    </message>
    <message>
        <source>× repose</source>
        <translation>× repos</translation>
    </message>
    <message>
        <source>The steepest windward slope that the wind cuts, as a fraction of the repose angle. A steeper ramp makes taller dunes.</source>
        <translation>La plus forte pente que le vent taille sur la face au vent, en fraction de l’angle de repos. Une rampe plus raide donne des dunes plus hautes.</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Apport</translation>
    </message>
    <message>
        <source>How laden the wind is as it enters an open map. At 0 the map is slowly swept bare.</source>
        <translation>La charge en sable du vent à son entrée sur une carte ouverte. À 0, la carte est peu à peu mise à nu.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of settled sand. Heavier sand needs a stronger wind, and its dunes move more slowly.</source>
        <translation>La masse d’un mètre cube de sable déposé. Un sable plus lourd exige un vent plus fort, et ses dunes avancent moins vite.</translation>
    </message>
    <message>
        <source>Source rate</source>
        <translation>Débit des sources</translation>
    </message>
    <message>
        <source>The depth that a painted source gives, or a sink takes, at full strength in a year of blowing wind.</source>
        <translation>L’épaisseur que fournit une source peinte, ou que retire un puits, à pleine intensité en une année de vent.</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>Reptation</translation>
    </message>
    <message>
        <source>The part of the sand that rolls, in proportion to saltation and suspension. It climbs no slope past the ramp angle, and veers downhill.</source>
        <translation>La part du sable qui roule, par rapport à la saltation et à la suspension. Elle ne gravit aucune pente au-delà de l’angle de rampe, et dévie vers le bas.</translation>
    </message>
    <message>
        <source>Saltation</source>
        <translation>Saltation</translation>
    </message>
    <message>
        <source>The part of the sand that hops. It climbs steeper ground than creep does. With all three at 0, all the sand hops.</source>
        <translation>La part du sable qui bondit. Elle gravit des pentes plus raides que la reptation. Si les trois sont à 0, tout le sable bondit.</translation>
    </message>
    <message>
        <source>Suspension</source>
        <translation>Suspension</translation>
    </message>
    <message>
        <source>The part of the sand that flies, up to nine tenths of it all. It crosses water, plants and hollows, and settles in calm air.</source>
        <translation>La part du sable qui vole, jusqu’aux neuf dixièmes du total. Elle franchit l’eau, les plantes et les creux, et se dépose en air calme.</translation>
    </message>
    <message>
        <source>Launch factor</source>
        <translation>Facteur d’éjection</translation>
    </message>
    <message>
        <source>The speed at which a grain hops, as a share of the wind&apos;s. Hops longer than a few cells soften brinks and erase small dunes.</source>
        <translation>La vitesse à laquelle un grain bondit, par rapport à celle du vent. Des bonds de plus de quelques cellules émoussent les arêtes et effacent les petites dunes.</translation>
    </message>
    <message>
        <source>Abrasion</source>
        <translation>Abrasion</translation>
    </message>
    <message>
        <source>How fast blown sand wears bare, level rock of hardness 0, under a laden wind of 10 m/s. Above 0, playing changes the bedrock.</source>
        <translation>La vitesse à laquelle le sable use une roche nue et plane de dureté 0, sous un vent chargé de 10&#xa0;m/s. Au-dessus de 0, la lecture modifie le socle rocheux.</translation>
    </message>
    <message>
        <source>The distance between mature crests. A dune needs at least 25 cells.</source>
        <translation>La distance entre les crêtes à maturité. Une dune exige au moins 25 cellules.</translation>
    </message>
    <message>
        <source>Lowers the dunes towards their troughs, and leaves every crest where it is. Raising it again brings them back.</source>
        <translation>Abaisse les dunes vers leurs creux, sans déplacer aucune crête. Remonter la valeur les rétablit.</translation>
    </message>
    <message>
        <source>Riding dunes</source>
        <translation>Dunes surimposées</translation>
    </message>
    <message>
        <source>× size</source>
        <translation>× taille</translation>
    </message>
    <message>
        <source>The size of smaller dunes that ride on the large ones, or 0 for none. The large ones need 100 cells, and the small ones get at least 25.</source>
        <translation>La taille des petites dunes qui chevauchent les grandes, ou 0 pour aucune. Les grandes exigent 100 cellules, et les petites en ont au moins 25.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>Sand leaves an open map downwind and arrives from upwind. A wrapping map tiles, and keeps all its sand.</source>
        <translation>Le sable quitte une carte ouverte sous le vent et y entre du côté au vent. Une carte bouclée se raccorde et garde tout son sable.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouverts</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Bouclés</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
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
        <translation>PNG 16 bits</translation>
    </message>
    <message>
        <source>16-bit raw (.r16)</source>
        <translation>Brut 16 bits (.r16)</translation>
    </message>
    <message>
        <source>16-bit raw (.raw)</source>
        <translation>Brut 16 bits (.raw)</translation>
    </message>
    <message>
        <source>32-bit float raw</source>
        <translation>Brut flottant 32 bits</translation>
    </message>
    <message>
        <source>Float OpenEXR</source>
        <translation>OpenEXR flottant</translation>
    </message>
    <message>
        <source>Float GeoTIFF</source>
        <translation>GeoTIFF flottant</translation>
    </message>
    <message>
        <source>Binary glTF mesh</source>
        <translation>Maillage glTF binaire</translation>
    </message>
    <message>
        <source>Text glTF mesh</source>
        <translation>Maillage glTF texte</translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation>Maillage OBJ</translation>
    </message>
    <message>
        <source>Cannot export %1: the name must end in one of %2. A folder needs an engine.</source>
        <translation>Impossible d’exporter %1&#xa0;: le nom doit finir par l’une des extensions %2. Un dossier exige un moteur.</translation>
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
        <translation>Résolution</translation>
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
        <translation>Un export doit faire de %1 à %2 échantillons de côté, et non %3.</translation>
    </message>
    <message>
        <source>A mesh is made of the layer &quot;height&quot;, so it cannot hold &quot;%1&quot;.</source>
        <translation>Un maillage est fait du calque «&#xa0;height&#xa0;»&#xa0;: il ne peut pas contenir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Tiles follow an engine&apos;s rules, so they need an engine.</source>
        <translation>Les tuiles suivent les règles d’un moteur&#xa0;: il faut en choisir un.</translation>
    </message>
    <message>
        <source>This engine needs square cells, so the ground fills %1 of the samples, and the rest lie past its edge.</source>
        <translation>Ce moteur exige des cellules carrées&#xa0;: le terrain occupe %1 des échantillons, et les autres dépassent de son bord.</translation>
    </message>
    <message>
        <source>A POV-Ray scene is not cut into tiles.</source>
        <translation>Une scène POV-Ray ne se découpe pas en tuiles.</translation>
    </message>
    <message>
        <source>Those tiles come to %1 samples, and the most is %2 a side.</source>
        <translation>Ces tuiles totalisent %1 échantillons, pour un maximum de %2 de côté.</translation>
    </message>
    <message>
        <source>%1 in those tiles</source>
        <translation>%1 avec ces tuiles</translation>
    </message>
    <message>
        <source>This engine does not take %1, so the same ground has been resampled to %2, the nearest that it does.</source>
        <translation>Ce moteur n’accepte pas %1&#xa0;: le même terrain a été rééchantillonné en %2, la taille acceptée la plus proche.</translation>
    </message>
    <message>
        <source>At most %1 triangles, in metres: x east, y up and z south.</source>
        <translation>Au plus %1 triangles, en mètres&#xa0;: x vers l’est, y vers le haut et z vers le sud.</translation>
    </message>
    <message>
        <source>%1 m apart</source>
        <translation>espacés de %1&#xa0;m</translation>
    </message>
    <message>
        <source>%1 m apart eastward and %2 m southward</source>
        <translation>espacés de %1&#xa0;m vers l’est et de %2&#xa0;m vers le sud</translation>
    </message>
    <message>
        <source>south row first</source>
        <translation>ligne sud en premier</translation>
    </message>
    <message>
        <source>north row first</source>
        <translation>ligne nord en premier</translation>
    </message>
    <message>
        <source>%1 samples, %2, %3.</source>
        <extracomment>Such as &quot;512x512 samples, 1 m apart, north row first.&quot;</extracomment>
        <translation>%1 échantillons, %2, %3.</translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share their edges.</source>
        <translation>Cela vaut pour chacune des %1 tuiles, qui partagent leurs bords.</translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share no edge.</source>
        <translation>Cela vaut pour chacune des %1 tuiles, qui ne partagent aucun bord.</translation>
    </message>
    <message>
        <source>0 is %1 and 65535 is %2, in steps of %3.</source>
        <translation>0 vaut %1 et 65535 vaut %2, par pas de %3.</translation>
    </message>
    <message>
        <source>Values are floats, in %1.</source>
        <translation>Les valeurs sont des flottants, en %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Render it with</source>
        <translation>Commande de rendu</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>The file or folder.</source>
        <translation>Le fichier ou le dossier.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>An engine gets a folder with all that it needs.</source>
        <translation>Un moteur reçoit un dossier avec tout ce qu’il lui faut.</translation>
    </message>
    <message>
        <source>A single file</source>
        <translation>Un seul fichier</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Height is the bedrock with the sand on it.</source>
        <translation>La hauteur est le socle rocheux avec le sable qui le couvre.</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>éch.</translation>
    </message>
    <message>
        <source>Samples from west to east, over the same ground. At 0 it follows the map.</source>
        <translation>Échantillons d’ouest en est, sur le même terrain. À 0, comme la carte.</translation>
    </message>
    <message>
        <source>Samples from north to south. At 0 the cells are square.</source>
        <translation>Échantillons du nord au sud. À 0, les cellules sont carrées.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>How many tiles to cut the map&apos;s longer side into.</source>
        <translation>En combien de tuiles découper le grand côté de la carte.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>The most that a mesh may have.</source>
        <translation>Le maximum pour un maillage.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Which way green points in a normal map or a flow map.</source>
        <translation>Le sens du vert dans une carte de normales ou de flux.</translation>
    </message>
    <message>
        <source>Up (OpenGL)</source>
        <translation>Haut (OpenGL)</translation>
    </message>
    <message>
        <source>Down (DirectX)</source>
        <translation>Bas (DirectX)</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Ordre des octets</translation>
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
        <translation>Section size, en quads</translation>
    </message>
    <message>
        <source>Sections per component, each way</source>
        <translation>Sections per component, par axe</translation>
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
        <translation>la place manque pour tout écrire.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>its header promises %1x%2 numbers, and it holds %3.</source>
        <translation>son en-tête annonce %1x%2 nombres, mais il en contient %3.</translation>
    </message>
    <message>
        <source>column %1 of row %2 is not a number.</source>
        <translation>la colonne %1 de la ligne %2 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Its coordinate system is from %1.</source>
        <translation>Son système de coordonnées provient de %1.</translation>
    </message>
    <message>
        <source>%1 is not understood, and is ignored.</source>
        <translation>%1 n’est pas reconnu et est ignoré.</translation>
    </message>
    <message>
        <source>an ESRI ASCII grid</source>
        <translation>une grille ASCII ESRI</translation>
    </message>
    <message>
        <source>Its colour channels differ, and red is used. If the colours are Mapbox or Terrarium heights, choose that coding.</source>
        <translation>Ses canaux de couleur diffèrent, et le rouge est utilisé. Si les couleurs sont des hauteurs Mapbox ou Terrarium, choisissez ce codage.</translation>
    </message>
    <message>
        <source>Mapbox and Terrarium heights need three channels of 8 bits.</source>
        <translation>Les hauteurs Mapbox et Terrarium exigent trois canaux de 8 bits.</translation>
    </message>
    <message>
        <source>it has more than %1 bands, or tiles of more than %2 samples a side.</source>
        <translation>il a plus de %1 bandes, ou des tuiles de plus de %2 échantillons de côté.</translation>
    </message>
    <message>
        <source>it holds complex numbers or signed bytes, which are not supported.</source>
        <translation>il contient des nombres complexes ou des octets signés, qui ne sont pas pris en charge.</translation>
    </message>
    <message>
        <source>it is stored on its side. Save it upright first.</source>
        <translation>l’image est stockée couchée. Enregistrez-la d’abord à l’endroit.</translation>
    </message>
    <message>
        <source>a TIFF</source>
        <translation>un TIFF</translation>
    </message>
    <message>
        <source>only its name can say where it lies, so that must hold its corner, as N36W113.hgt does.</source>
        <translation>seul son nom indique sa position&#xa0;; il doit donc contenir son coin, comme N36W113.hgt.</translation>
    </message>
    <message>
        <source>an SRTM tile: %1 bytes are not 1201x1201, 1801x3601 or 3601x3601 samples</source>
        <translation>une tuile SRTM&#xa0;: %1 octets ne font pas 1201x1201, 1801x3601 ou 3601x3601 échantillons</translation>
    </message>
    <message>
        <source>it is not an OpenEXR file.</source>
        <translation>ce n’est pas un fichier OpenEXR.</translation>
    </message>
    <message>
        <source>its tiles are more than %1 samples a side.</source>
        <translation>ses tuiles font plus de %1 échantillons de côté.</translation>
    </message>
    <message>
        <source>it has no channel Y or R, only %1.</source>
        <translation>il n’a pas de canal Y ni R, seulement %1.</translation>
    </message>
    <message>
        <source>Its channel %1 is used.</source>
        <translation>Son canal %1 est utilisé.</translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1).</source>
        <translation>il est tronqué ou endommagé (%1).</translation>
    </message>
    <message>
        <source>the name must end in one of .%1.</source>
        <translation>le nom doit finir par l’une des extensions .%1.</translation>
    </message>
    <message>
        <source>every sample is a void.</source>
        <translation>tous les échantillons sont des lacunes.</translation>
    </message>
    <message>
        <source>its coordinate system may refer to other files, which an import never opens. Give it one with an EPSG code, as gdalwarp can.</source>
        <translation>son système de coordonnées peut renvoyer à d’autres fichiers, qu’un import n’ouvre jamais. Attribuez-lui un système à code EPSG, par exemple avec gdalwarp.</translation>
    </message>
    <message>
        <source>it is not %1.</source>
        <translation>ce n’est pas %1.</translation>
    </message>
    <message>
        <source>it is damaged, or is not %1 (%2).</source>
        <translation>il est endommagé, ou n’est pas %1 (%2).</translation>
    </message>
    <message>
        <source>it is damaged (%1).</source>
        <translation>il est endommagé (%1).</translation>
    </message>
    <message>
        <source>Its cells are in degrees, and are measured at latitude %L1°.</source>
        <translation>Ses cellules sont en degrés, et mesurées à la latitude %L1°.</translation>
    </message>
    <message>
        <source>Its cells are in units of %L1 m. Its heights are in metres, unless it or you say otherwise.</source>
        <translation>Ses cellules sont en unités de %L1&#xa0;m. Ses hauteurs sont en mètres, sauf indication contraire du fichier ou de votre part.</translation>
    </message>
    <message>
        <source>Its projection stretches the ground, so its cells are measured at latitude %L1°.</source>
        <translation>Sa projection étire le terrain&#xa0;: ses cellules sont mesurées à la latitude %L1°.</translation>
    </message>
    <message>
        <source>It has no coordinate system, so its cells are taken to be in metres.</source>
        <translation>Il n’a pas de système de coordonnées&#xa0;: ses cellules sont supposées en mètres.</translation>
    </message>
    <message>
        <source>its corners are not on the globe, so its cells cannot be in degrees.</source>
        <translation>ses coins ne sont pas sur le globe&#xa0;: ses cellules ne peuvent pas être en degrés.</translation>
    </message>
    <message>
        <source>It has no coordinate system, but its cells look like degrees, and are measured at latitude %1°.</source>
        <translation>Il n’a pas de système de coordonnées, mais ses cellules semblent en degrés, et sont mesurées à la latitude %1°.</translation>
    </message>
    <message>
        <source>its rows do not run from west to east. Turn it north up first, as gdalwarp does.</source>
        <translation>ses lignes ne vont pas d’ouest en est. Orientez-le d’abord nord en haut, par exemple avec gdalwarp.</translation>
    </message>
    <message>
        <source>its cells have no size on the ground.</source>
        <translation>ses cellules n’ont pas de taille au sol.</translation>
    </message>
    <message>
        <source>Its south row comes first, so it has been turned north up.</source>
        <translation>Sa ligne sud vient en premier&#xa0;: il a été retourné, nord en haut.</translation>
    </message>
    <message>
        <source>Its east column comes first, so it has been turned west to the left.</source>
        <translation>Sa colonne est vient en premier&#xa0;: il a été retourné, ouest à gauche.</translation>
    </message>
    <message>
        <source>A map cannot take its size and cell from this file. %1</source>
        <translation>Une carte ne peut pas tirer sa taille et sa cellule de ce fichier. %1</translation>
    </message>
    <message>
        <source>The map is %1 samples, %L2 m apart.</source>
        <translation>La carte fait %1 échantillons, espacés de %L2&#xa0;m.</translation>
    </message>
    <message>
        <source>The file&apos;s own cell is %L1 m.</source>
        <translation>La cellule du fichier mesure %L1&#xa0;m.</translation>
    </message>
    <message>
        <source>The file has no cell of its own.</source>
        <translation>Le fichier n’a pas de taille de cellule.</translation>
    </message>
    <message>
        <source>Any sand and painted layers are stretched to match.</source>
        <translation>Le sable et les calques peints sont étirés en conséquence.</translation>
    </message>
    <message>
        <source>The map no longer tiles, so its edges are open.</source>
        <translation>La carte ne se raccorde plus&#xa0;: ses bords sont ouverts.</translation>
    </message>
    <message>
        <source>Its last row and column repeat the first, and are left out of a map that tiles.</source>
        <translation>Ses dernières ligne et colonne répètent les premières, et sont omises sur une carte qui se raccorde.</translation>
    </message>
    <message>
        <source>Resampled from %1 to the map&apos;s %2.</source>
        <translation>Rééchantillonné de %1 aux %2 de la carte.</translation>
    </message>
    <message>
        <source>It is not the map&apos;s shape, so it is stretched to %L1 times its width for its height.</source>
        <translation>Il n’a pas les proportions de la carte&#xa0;: sa largeur est multipliée par %L1 par rapport à sa hauteur.</translation>
    </message>
    <message>
        <source>Its %L1 m by %L2 m of ground are fitted to the map&apos;s %L3 m by %L4 m, which changes its slopes.</source>
        <translation>Ses %L1&#xa0;m sur %L2&#xa0;m de terrain sont ajustés aux %L3&#xa0;m sur %L4&#xa0;m de la carte, ce qui modifie ses pentes.</translation>
    </message>
    <message>
        <source>Whether bedrock is stretched over the map, or gives it its own size and cell.</source>
        <translation>Indique si le socle rocheux est étiré sur la carte, ou lui impose sa taille et sa cellule.</translation>
    </message>
    <message>
        <source>Fit the file to the map</source>
        <translation>Ajuster le fichier à la carte</translation>
    </message>
    <message>
        <source>Take the file&apos;s size</source>
        <translation>Prendre la taille du fichier</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>La distance entre les échantillons.</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Le noir vaut</translation>
    </message>
    <message>
        <source>What the lowest value that the file could hold stands for.</source>
        <translation>Ce que représente la plus petite valeur possible du fichier.</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Le blanc vaut</translation>
    </message>
    <message>
        <source>What the highest value that the file could hold stands for.</source>
        <translation>Ce que représente la plus grande valeur possible du fichier.</translation>
    </message>
    <message>
        <source>What to do with the steps in an 8-bit file.</source>
        <translation>Que faire des paliers d’un fichier 8 bits.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Smooth away</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>Which row is first in a file that does not say; in Unity&apos;s, the south.</source>
        <translation>La première ligne d’un fichier qui ne le précise pas&#xa0;; pour Unity, celle du sud.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Hauteurs en</translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s heights: what it says, or else metres.</source>
        <translation>L’unité des hauteurs d’un fichier d’altitudes&#xa0;: celle qu’il indique, sinon le mètre.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>Cells are in</source>
        <translation>Cellules en</translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s cells.</source>
        <translation>L’unité des cellules d’un fichier d’altitudes.</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codage</translation>
    </message>
    <message>
        <source>How a colour stands for a value.</source>
        <translation>La façon dont une couleur représente une valeur.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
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
        <translation>Le nombre d’échantillons par ligne d’un fichier brut.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>What a raw file holds: floats if it is .r32, and otherwise 16 bits.</source>
        <translation>Le contenu d’un fichier brut&#xa0;: des flottants pour un .r32, sinon du 16 bits.</translation>
    </message>
    <message>
        <source>By extension</source>
        <translation>Selon l’extension</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 bits</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 bits</translation>
    </message>
    <message>
        <source>16-bit signed</source>
        <translation>16 bits signés</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>Flottants 32 bits</translation>
    </message>
    <message>
        <source>The byte order of a raw file.</source>
        <translation>L’ordre des octets d’un fichier brut.</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-endian</translation>
    </message>
    <message>
        <source>Black is %1 and white is %2, as it records.</source>
        <translation>Le noir vaut %1 et le blanc %2, d’après le fichier.</translation>
    </message>
    <message>
        <source>It has no range for this layer, so black is taken as %1 and white as %2. Give a range to change that.</source>
        <translation>Il n’a pas de plage pour ce calque&#xa0;: le noir est pris pour %1 et le blanc pour %2. Indiquez une plage pour changer cela.</translation>
    </message>
    <message>
        <source>A range must rise, and %L1 to %L2 does not.</source>
        <translation>Une plage doit être croissante, ce qui n’est pas le cas de %L1 à %L2.</translation>
    </message>
    <message>
        <source>%1 holds heights, and a range is only for integer images or values from 0 to 1.</source>
        <translation>%1 contient des hauteurs&#xa0;; une plage ne s’applique qu’aux images en entiers ou aux valeurs de 0 à 1.</translation>
    </message>
    <message>
        <source>Its heights are in units of %L1 m.</source>
        <translation>Ses hauteurs sont en unités de %L1&#xa0;m.</translation>
    </message>
    <message>
        <source>Its values are from 0 to 1, and are taken as metres. If they stand for more, give the range.</source>
        <translation>Ses valeurs vont de 0 à 1, et sont prises pour des mètres. Si elles représentent davantage, indiquez la plage.</translation>
    </message>
    <message>
        <source>It has 8 bits, and its steps of %1 have been smoothed away.</source>
        <translation>Il est en 8 bits, et ses paliers de %1 ont été lissés.</translation>
    </message>
    <message>
        <source>It has 8 bits, so it rises in steps of %1. These terraces can be smoothed.</source>
        <translation>Il est en 8 bits et monte donc par paliers de %1. Ces terrasses peuvent être lissées.</translation>
    </message>
    <message>
        <source>column %1 of row %2 is %3, but %4 must be from %5 to %6.</source>
        <translation>la colonne %1 de la ligne %2 vaut %3, mais %4 doit aller de %5 à %6.</translation>
    </message>
    <message>
        <source>Its cells are %L1 m by %L2 m, so it has been resampled from %3x%4 to make them square.</source>
        <translation>Ses cellules mesurent %L1&#xa0;m sur %L2&#xa0;m&#xa0;: il a été rééchantillonné depuis %3x%4 pour les rendre carrées.</translation>
    </message>
    <message>
        <source>Voids filled from the ground around them: %1.</source>
        <translation>Lacunes comblées d’après le terrain voisin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it is not a PNG or a JPEG.</source>
        <translation>ce n’est ni un PNG ni un JPEG.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>il est vide.</translation>
    </message>
    <message>
        <source>its header promises more than the file holds, so it is cut short or damaged.</source>
        <translation>son en-tête annonce plus qu’il ne contient&#xa0;: il est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>it is %1x%2, and must be from %3 to %4 samples a side.</source>
        <translation>il fait %1x%2, et doit faire de %3 à %4 échantillons de côté.</translation>
    </message>
    <message>
        <source>Give its size: %1 would fit, either way round.</source>
        <translation>Indiquez sa taille. Possibilités, dans un sens ou dans l’autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>its %3 bytes are not %1x%2 samples of %4 bytes.</source>
        <translation>ses %3 octets ne font pas %1x%2 échantillons de %4 octets.</translation>
    </message>
    <message>
        <source>its %2 bytes are not whole rows of %1 samples of %3 bytes.</source>
        <translation>ses %2 octets ne font pas des lignes entières de %1 échantillons de %3 octets.</translation>
    </message>
    <message>
        <source>It is taken to have the map&apos;s size, though it could also be %1x%1.</source>
        <translation>Il est supposé de la taille de la carte, mais pourrait aussi faire %1x%1.</translation>
    </message>
    <message>
        <source>its %3 bytes are not a square of %4-byte samples, nor the map&apos;s %1x%2.</source>
        <translation>ses %3 octets ne font ni un carré d’échantillons de %4 octets, ni les %1x%2 de la carte.</translation>
    </message>
    <message>
        <source>its %1 bytes are not a square of %2-byte samples.</source>
        <translation>ses %1 octets ne font pas un carré d’échantillons de %2 octets.</translation>
    </message>
    <message>
        <source>A raw file does not say its size, so it is taken to be square.</source>
        <translation>Un fichier brut n’indique pas sa taille&#xa0;: il est supposé carré.</translation>
    </message>
    <message>
        <source>It looks like noise, and would not in the other byte order.</source>
        <translation>Il ressemble à du bruit, ce qui ne serait pas le cas dans l’autre ordre des octets.</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>calque</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or wrong in %2.</source>
        <translation>«&#xa0;%1&#xa0;» est absent ou incorrect dans %2.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 est endommagé (%2).</translation>
    </message>
    <message>
        <source>it was saved by a newer Khamsin, in format %1; this one reads up to %2.</source>
        <translation>il a été enregistré par un Khamsin plus récent, au format %1&#xa0;; celui-ci lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>%1 does not hold %2x%3 samples.</source>
        <translation>%1 ne contient pas %2x%3 échantillons.</translation>
    </message>
    <message>
        <source>%1 holds values that are not numbers.</source>
        <translation>%1 contient des valeurs qui ne sont pas des nombres.</translation>
    </message>
    <message>
        <source>The folder&apos;s name is empty.</source>
        <translation>Le nom du dossier est vide.</translation>
    </message>
    <message>
        <source>a folder has that name.</source>
        <translation>un dossier porte ce nom.</translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation>il est en lecture seule.</translation>
    </message>
    <message>
        <source>it is not a Khamsin project, or it has been cut short (%1).</source>
        <translation>ce n’est pas un projet Khamsin, ou il est tronqué (%1).</translation>
    </message>
    <message>
        <source>it is not a whole Khamsin project: %1 is missing.</source>
        <translation>ce n’est pas un projet Khamsin complet&#xa0;: il manque %1.</translation>
    </message>
    <message>
        <source>%1 claims more than the file holds.</source>
        <translation>%1 annonce plus que le fichier ne contient.</translation>
    </message>
    <message>
        <source>Your own preset, which starts as it was saved.</source>
        <translation>Votre propre préréglage, qui démarre tel qu’il a été enregistré.</translation>
    </message>
    <message>
        <source>A preset&apos;s name must have 1 to %1 characters, with no dot at its start, no space at either end, and none of %2</source>
        <translation>Le nom d’un préréglage doit compter de 1 à %1 caractères, sans point au début, sans espace au début ni à la fin, et sans aucun de ceux-ci&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset.</source>
        <translation>«&#xa0;%1&#xa0;» est le nom d’un préréglage intégré.</translation>
    </message>
    <message>
        <source>the folder cannot be made.</source>
        <translation>le dossier ne peut pas être créé.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is a saved desert, so it takes no other size, cell, seed or bedrock. Resample, rescale or import afterwards.</source>
        <translation>Le préréglage «&#xa0;%1&#xa0;» est un désert enregistré&#xa0;: sa taille, sa cellule, sa graine et son socle rocheux sont fixés. Rééchantillonnez, redimensionnez ou importez ensuite.</translation>
    </message>
    <message>
        <source>Buttes</source>
        <translation>Buttes</translation>
    </message>
    <message>
        <source>A dune sea that flows around buttes.</source>
        <translation>Une mer de dunes qui contourne des buttes.</translation>
    </message>
    <message>
        <source>Erg</source>
        <translation>Erg</translation>
    </message>
    <message>
        <source>Ridges of deep sand from edge to edge, on a map that tiles.</source>
        <translation>Des cordons de sable épais d’un bord à l’autre, sur une carte qui se raccorde.</translation>
    </message>
    <message>
        <source>Barchans</source>
        <translation>Barkhanes</translation>
    </message>
    <message>
        <source>Crescent dunes crossing a stony plain.</source>
        <translation>Des dunes en croissant qui traversent un reg.</translation>
    </message>
    <message>
        <source>Barchanoid ridges</source>
        <translation>Cordons barkhanoïdes</translation>
    </message>
    <message>
        <source>Barchans that have joined into wavy ridges.</source>
        <translation>Des barkhanes soudées en cordons sinueux.</translation>
    </message>
    <message>
        <source>Linear dunes</source>
        <translation>Dunes linéaires</translation>
    </message>
    <message>
        <source>Long seifs, along the resultant of two winds.</source>
        <translation>De longs sifs, selon la résultante de deux vents.</translation>
    </message>
    <message>
        <source>Star dunes</source>
        <translation>Dunes en étoile</translation>
    </message>
    <message>
        <source>Piles that grow arms under five winds.</source>
        <translation>Des amas qui étendent des bras sous cinq vents.</translation>
    </message>
    <message>
        <source>Parabolic dunes</source>
        <translation>Dunes paraboliques</translation>
    </message>
    <message>
        <source>Dunes whose arms are held back by plants.</source>
        <translation>Des dunes dont les bras sont retenus par les plantes.</translation>
    </message>
    <message>
        <source>Nabkhas</source>
        <translation>Nebkas</translation>
    </message>
    <message>
        <source>Mounds that gather around shrubs.</source>
        <translation>Des monticules qui s’amassent autour des buissons.</translation>
    </message>
    <message>
        <source>Draa</source>
        <translation>Draa</translation>
    </message>
    <message>
        <source>Great ridges, with small dunes riding on them.</source>
        <translation>De grands cordons, chevauchés par de petites dunes.</translation>
    </message>
    <message>
        <source>Climbing and falling dunes</source>
        <translation>Dunes montantes et descendantes</translation>
    </message>
    <message>
        <source>Sand that ramps up a ridge, and pours down its lee.</source>
        <translation>Du sable qui gravit une crête et se déverse sous le vent.</translation>
    </message>
    <message>
        <source>Echo dunes</source>
        <translation>Dunes d’écho</translation>
    </message>
    <message>
        <source>A ridge of sand that stands off from a cliff.</source>
        <translation>Un cordon de sable à distance d’une falaise.</translation>
    </message>
    <message>
        <source>Lee dunes</source>
        <translation>Dunes d’abri</translation>
    </message>
    <message>
        <source>Long tails of sand behind buttes.</source>
        <translation>De longues traînes de sable derrière des buttes.</translation>
    </message>
    <message>
        <source>Yardangs</source>
        <translation>Yardangs</translation>
    </message>
    <message>
        <source>Soft rock that blown sand carves into streamlined hills.</source>
        <translation>Une roche tendre que le sable sculpte en collines fuselées.</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Oasis</translation>
    </message>
    <message>
        <source>A lake among dunes, with plants on its shore.</source>
        <translation>Un lac parmi les dunes, aux rives plantées.</translation>
    </message>
    <message>
        <source>Rocky desert</source>
        <translation>Désert rocheux</translation>
    </message>
    <message>
        <source>Jagged rock under thin sand.</source>
        <translation>Une roche déchiquetée sous un sable mince.</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>A gullied fault scarp across a cratered plain, with no sand.</source>
        <translation>Un escarpement de faille raviné dans une plaine cratérisée, sans sable.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vierge</translation>
    </message>
    <message>
        <source>Flat rock at height 0, with no sand.</source>
        <translation>Une roche plate à la hauteur 0, sans sable.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>préréglage</translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples, %L3 m apart.</source>
        <translation>La carte fait maintenant %1x%2 échantillons, espacés de %L3&#xa0;m.</translation>
    </message>
    <message>
        <source>That would leave %1x%2 samples, and a map needs at least %3 a side.</source>
        <translation>Il resterait %1x%2 échantillons, or une carte en exige au moins %3 de côté.</translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples.</source>
        <translation>La carte fait maintenant %1x%2 échantillons.</translation>
    </message>
    <message>
        <source>It no longer tiles, so its edges are now open.</source>
        <translation>Elle ne se raccorde plus&#xa0;: ses bords sont désormais ouverts.</translation>
    </message>
    <message>
        <source>That would take %1 past its limit of %2 %3.</source>
        <translation>%1 dépasserait alors sa limite de %2 %3.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Grand côté</translation>
    </message>
    <message>
        <source>The shorter side follows, so that cells stay square.</source>
        <translation>Le petit côté suit, pour que les cellules restent carrées.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Rééchantillonner</translation>
    </message>
    <message>
        <source>Gives the same ground more samples, or fewer.</source>
        <translation>Donne au même terrain plus ou moins d’échantillons.</translation>
    </message>
    <message>
        <source>One corner of what is kept; with none, the north-west corner.</source>
        <translation>Un coin de la zone conservée&#xa0;; à défaut, le coin nord-ouest.</translation>
    </message>
    <message>
        <source>The opposite corner; with none, the south-east corner.</source>
        <translation>Le coin opposé&#xa0;; à défaut, le coin sud-est.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Keeps a rectangle of the map.</source>
        <translation>Conserve un rectangle de la carte.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Multiplies the distance between samples.</source>
        <translation>Multiplie la distance entre les échantillons.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Multiplies heights and depths.</source>
        <translation>Multiplie les hauteurs et les épaisseurs.</translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Makes the ground wider or taller, with the same samples.</source>
        <translation>Élargit ou rehausse le terrain, avec les mêmes échantillons.</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceaux</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Landforms</source>
        <translation>Formes de relief</translation>
    </message>
    <message>
        <source>Wear and adjust</source>
        <translation>Éroder et ajuster</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>outil</translation>
    </message>
    <message>
        <source>What the brush paints.</source>
        <translation>Ce que peint le pinceau.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Add to the layer, take from it, smooth it, level it to where the stroke starts, roughen it, or stamp a heightmap on it. Steering turns the wind along the stroke, whatever the layer.</source>
        <translation>Ajouter au calque, en retirer, le lisser, l’aplanir au niveau du début du trait, le rendre rugueux ou y tamponner une carte de hauteurs. Orienter tourne le vent le long du trait, quel que soit le calque.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Élever</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Abaisser</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanir</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Steer the wind</source>
        <translation>Orienter le vent</translation>
    </message>
    <message>
        <source>The brush&apos;s diameter, or a stamp&apos;s longer side. On a wrapping map it is no wider than the map.</source>
        <translation>Le diamètre du pinceau, ou le grand côté d’un tampon. Sur une carte bouclée, il ne dépasse pas la largeur de la carte.</translation>
    </message>
    <message>
        <source>At 1, a dab raises the ground by a 25th of the brush&apos;s size. There are eight dabs to a brush&apos;s width.</source>
        <translation>À 1, une touche élève le sol de 1/25 de la taille du pinceau. Il y a huit touches par largeur de pinceau.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Atténuation</translation>
    </message>
    <message>
        <source>How much of the brush fades out: 0 is a hard edge.</source>
        <translation>La part du pinceau qui s’estompe&#xa0;: 0 donne un bord net.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grain</translation>
    </message>
    <message>
        <source>The width of the noise&apos;s largest bumps.</source>
        <translation>La largeur des plus grosses bosses du bruit.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Carte de hauteurs</translation>
    </message>
    <message>
        <source>The stamp: any file that can be imported.</source>
        <translation>Le tampon&#xa0;: tout fichier importable.</translation>
    </message>
    <message>
        <source>What the stamp&apos;s highest point adds; its lowest adds nothing.</source>
        <translation>Ce qu’ajoute le point le plus haut du tampon&#xa0;; le plus bas n’ajoute rien.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>How far the stamp is turned clockwise.</source>
        <translation>La rotation du tampon dans le sens horaire.</translation>
    </message>
    <message>
        <source>The stroke. A point that repeats is one more dab, and a stamp is put down at each point.</source>
        <translation>Le trait. Un point répété ajoute une touche, et un tampon est appliqué à chaque point.</translation>
    </message>
    <message>
        <source>The brush needs a path, such as path=&quot;100,100;200,150&quot;.</source>
        <translation>Le pinceau exige un chemin, par exemple path=&quot;100,100;200,150&quot;.</translation>
    </message>
    <message>
        <source>The stroke lies off the map, so nothing was changed.</source>
        <translation>Le trait est hors de la carte&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Paints a stroke on any layer.</source>
        <translation>Peint un trait sur n’importe quel calque.</translation>
    </message>
    <message>
        <source>The mask now protects the whole map.</source>
        <translation>Le masque protège maintenant toute la carte.</translation>
    </message>
    <message>
        <source>Open the mask where the rock&apos;s height or slope is in a range; or invert, blur or clear it.</source>
        <translation>Ouvrir le masque là où la hauteur ou la pente de la roche est dans une plage&#xa0;; ou l’inverser, le flouter ou l’effacer.</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>Par hauteur</translation>
    </message>
    <message>
        <source>By slope</source>
        <translation>Par pente</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Flouter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Combinaison</translation>
    </message>
    <message>
        <source>How the range is put together with the mask that there is.</source>
        <translation>La façon dont la plage se combine au masque existant.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Soustraire</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>The lowest rock that is open.</source>
        <translation>La roche la plus basse laissée ouverte.</translation>
    </message>
    <message>
        <source>The highest rock that is open.</source>
        <translation>La roche la plus haute laissée ouverte.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>How far beyond those heights the mask fades out.</source>
        <translation>Jusqu’où le masque s’estompe au-delà de ces hauteurs.</translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation>Pente min.</translation>
    </message>
    <message>
        <source>The gentlest slope that is open.</source>
        <translation>La pente la plus douce laissée ouverte.</translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation>Pente max.</translation>
    </message>
    <message>
        <source>The steepest slope that is open.</source>
        <translation>La pente la plus raide laissée ouverte.</translation>
    </message>
    <message>
        <source>How far beyond those slopes the mask fades out.</source>
        <translation>Jusqu’où le masque s’estompe au-delà de ces pentes.</translation>
    </message>
    <message>
        <source>How far the blur reaches.</source>
        <translation>La portée du flou.</translation>
    </message>
    <message>
        <source>Chooses where the other tools and the brushes act.</source>
        <translation>Définit où agissent les autres outils et les pinceaux.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>How dense each one is at its middle.</source>
        <translation>La densité de chacun en son centre.</translation>
    </message>
    <message>
        <source>Shrubs</source>
        <translation>Buissons</translation>
    </message>
    <message>
        <source>Plants clumps of vegetation, which gather sand into mounds.</source>
        <translation>Plante des touffes de végétation, qui amassent le sable en monticules.</translation>
    </message>
    <message>
        <source>A stamp needs a heightmap file. Choose one for the brush first.</source>
        <translation>Un tampon exige un fichier de carte de hauteurs. Choisissez-en d’abord un pour le pinceau.</translation>
    </message>
    <message>
        <source>The mean depth where there is sand, less what slopes are too steep to hold. A tenth of the dune size makes a dune sea, and a hundredth makes barchans.</source>
        <translation>L’épaisseur moyenne là où il y a du sable, moins ce que les pentes trop raides ne retiennent pas. Un dixième de la taille des dunes donne une mer de dunes, et un centième des barkhanes.</translation>
    </message>
    <message>
        <source>The share of the map that gets sand.</source>
        <translation>La part de la carte qui reçoit du sable.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Shape the sand with smooth noise, drop it in heaps at random, or stand it in piles that are well apart.</source>
        <translation>Modeler le sable avec un bruit doux, le déverser en tas au hasard, ou le dresser en amas bien espacés.</translation>
    </message>
    <message>
        <source>Random deposition</source>
        <translation>Dépôt aléatoire</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Amas</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Taille des nappes</translation>
    </message>
    <message>
        <source>The width of the patches or heaps, or the distance between piles.</source>
        <translation>La largeur des nappes ou des tas, ou la distance entre les amas.</translation>
    </message>
    <message>
        <source>Lays the starting sand, in place of all that is there.</source>
        <translation>Dépose le sable initial, à la place de tout le sable présent.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 doit être l’une des valeurs %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, not &quot;%2&quot;.</source>
        <translation>%1 doit être un nombre tel que 2.5, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 doit être un nombre entier, et non %2.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 doit aller de %2 à %3, et non valoir %4.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Picks one of the random patterns.</source>
        <translation>Choisit l’un des motifs aléatoires.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>%1 must be X,Y in metres east and south, such as 120,80.5, not &quot;%2&quot;.</source>
        <translation>%1 doit être X,Y en mètres vers l’est et le sud, par exemple 120,80.5, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Each point of %1 must be X,Y in metres, or X,Y,PRESSURE with a pressure from 0 to 1, and end in a semicolon; &quot;%2&quot; is not.</source>
        <translation>Chaque point de %1 doit être X,Y en mètres, ou X,Y,PRESSURE avec une pression de 0 à 1, et finir par un point-virgule&#xa0;; ce n’est pas le cas de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Each wind in %1 must be FROM:SPEED:SHARE, such as 270:10:1, with a bearing from 0 to 360 and a speed from 0 to %2 m/s; not &quot;%3&quot;.</source>
        <translation>Chaque vent de %1 doit être FROM:SPEED:SHARE, par exemple 270:10:1, avec un azimut de 0 à 360 et une vitesse de 0 à %2&#xa0;m/s, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 may have up to %2 winds, not %3.</source>
        <translation>%1 peut compter jusqu’à %2 vents, et non %3.</translation>
    </message>
    <message>
        <source>At least one wind in %1 needs a share above 0.</source>
        <translation>Au moins un vent de %1 doit avoir une part supérieure à 0.</translation>
    </message>
    <message>
        <source>Each point of %1 must be LATITUDE:VALUE, with a latitude from 0 to 90 and a value from %2 to %3; not &quot;%4&quot;.</source>
        <translation>Chaque point de %1 doit être LATITUDE:VALUE, avec une latitude de 0 à 90 et une valeur de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no sand to grow dunes from. Lay some with the sand tool first.</source>
        <translation>Il n’y a pas de sable pour former des dunes. Déposez-en d’abord avec l’outil Sable.</translation>
    </message>
    <message>
        <source>The wind is too weak to move sand: it takes more than %L1 m/s.</source>
        <translation>Le vent est trop faible pour déplacer le sable&#xa0;: il faut plus de %L1&#xa0;m/s.</translation>
    </message>
    <message>
        <source>Cells of %1 m are too coarse for dunes %2 m apart, so they grow to %3 m. Dunes that small need cells of %4 m or less, which the Resample tool can make.</source>
        <translation>Des cellules de %1&#xa0;m sont trop grossières pour des dunes espacées de %2&#xa0;m, qui atteindront donc %3&#xa0;m. Des dunes aussi petites exigent des cellules de %4&#xa0;m au plus, que l’outil Rééchantillonner peut créer.</translation>
    </message>
    <message>
        <source>No small dunes ride on these: on cells of %1 m, that takes dunes at least %2 m apart.</source>
        <translation>Aucune petite dune ne chevauche celles-ci&#xa0;: avec des cellules de %1&#xa0;m, il faut des dunes espacées d’au moins %2&#xa0;m.</translation>
    </message>
    <message>
        <source>On cells of %1 m, rock wears no faster than %2 m a year.</source>
        <translation>Avec des cellules de %1&#xa0;m, la roche ne s’use pas de plus de %2&#xa0;m par an.</translation>
    </message>
    <message>
        <source>Grains hop up to %1 m, which is too far to build dunes of this size. Lower the launch factor.</source>
        <translation>Les grains font des bonds allant jusqu’à %1&#xa0;m, trop longs pour former des dunes de cette taille. Réduisez le facteur d’éjection.</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>La mémoire est insuffisante pour cette opération.</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;.</source>
        <extracomment>%1 is a noun of any gender, such as &quot;layer&quot; or &quot;tool&quot;.</extracomment>
        <translation>Il n’existe pas de «&#xa0;%2&#xa0;» comme %1.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Slip face</source>
        <translation>Face d’avalanche</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Damp ground</source>
        <translation>Sol humide</translation>
    </message>
    <message>
        <source>Wind, eastward</source>
        <translation>Vent, vers l’est</translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the east, without gusts.</source>
        <translation>La composante vers l’est du vent actuel, sans les rafales.</translation>
    </message>
    <message>
        <source>Wind, northward</source>
        <translation>Vent, vers le nord</translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the north, without gusts.</source>
        <translation>La composante vers le nord du vent actuel, sans les rafales.</translation>
    </message>
    <message>
        <source>Sand saturation</source>
        <translation>Saturation en sable</translation>
    </message>
    <message>
        <source>The sand that the wind carries, as a share of what it could on flat sand.</source>
        <translation>Le sable que porte le vent, par rapport à ce qu’il pourrait porter sur du sable plat.</translation>
    </message>
    <message>
        <source>Air humidity</source>
        <translation>Humidité de l’air</translation>
    </message>
    <message>
        <source>From 0 to 1, downwind of water and springs.</source>
        <translation>De 0 à 1, sous le vent de l’eau et des sources.</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>Carte de flux</translation>
    </message>
    <message>
        <source>The wind in red and green, around 0.5. The ends are twice its speed over flat land.</source>
        <translation>Le vent en rouge et vert, autour de 0,5. Les extrêmes valent le double de sa vitesse sur sol plat.</translation>
    </message>
    <message>
        <source>Wind texture</source>
        <translation>Texture de vent</translation>
    </message>
    <message>
        <source>Four channels: the bearing that the wind blows from over 360°, its speed over 64 m/s, its saturation and its humidity.</source>
        <translation>Quatre canaux&#xa0;: l’azimut d’où vient le vent divisé par 360°, sa vitesse divisée par 64&#xa0;m/s, sa saturation et son humidité.</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Red is east and blue is up. Green is north, or south if it is down.</source>
        <translation>Le rouge est l’est et le bleu le haut. Le vert est le nord, ou le sud s’il pointe vers le bas.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>The steepness of the ground.</source>
        <translation>L’inclinaison du sol.</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>Poids&#xa0;: %1</translation>
    </message>
    <message>
        <source>The share of the ground that is this material. The six add up to 1.</source>
        <translation>La part du sol faite de ce matériau. La somme des six vaut 1.</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation>Occlusion ambiante</translation>
    </message>
    <message>
        <source>The share of the sky&apos;s light that reaches the ground.</source>
        <translation>La part de la lumière du ciel qui atteint le sol.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The ground&apos;s own colour in sRGB, with no light or shade.</source>
        <translation>La couleur propre du sol en sRGB, sans lumière ni ombre.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Rides</translation>
    </message>
    <message>
        <source>Normals of 2 m of rippled sand, square to the drift, that tile.</source>
        <translation>Les normales, raccordables, de 2&#xa0;m de sable ridé perpendiculairement à la dérive.</translation>
    </message>
    <message>
        <source>The bedrock with the sand on it.</source>
        <translation>Le socle rocheux avec le sable qui le couvre.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is worked out from the others, so nothing can be put in it. For terrain, use &quot;bedrock&quot;.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est calculé à partir des autres&#xa0;: on ne peut rien y mettre. Pour le terrain, utilisez «&#xa0;bedrock&#xa0;».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>With the name of a path that is already there, only the keys that are given change it.</source>
        <translation>Avec le nom d’un tracé existant, seules les clés indiquées le modifient.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The corners of the pad. One point makes a round pad, and two a strip.</source>
        <translation>Les coins de la plateforme. Un point donne une plateforme ronde, et deux une bande.</translation>
    </message>
    <message>
        <source>The line runs smoothly through these.</source>
        <translation>La ligne passe par ces points en courbe douce.</translation>
    </message>
    <message>
        <source>The pad reaches half of this beyond its points.</source>
        <translation>La plateforme dépasse ses points de la moitié de cette valeur.</translation>
    </message>
    <message>
        <source>Of the floor.</source>
        <translation>Celle du fond.</translation>
    </message>
    <message>
        <source>Of the roadway, without its shoulders.</source>
        <translation>Celle de la chaussée, sans les accotements.</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>Accotements</translation>
    </message>
    <message>
        <source>The level strip on each side, which is kept clear too.</source>
        <translation>La bande plane de chaque côté, qui reste elle aussi dégagée.</translation>
    </message>
    <message>
        <source>Greatest grade</source>
        <translation>Déclivité max.</translation>
    </message>
    <message>
        <source>Where the ground is steeper, the road is cut into it and built out from it.</source>
        <translation>Là où le sol est plus raide, la route passe en déblai et en remblai.</translation>
    </message>
    <message>
        <source>The pad&apos;s height; with none, the mean of the ground under it.</source>
        <translation>La hauteur de la plateforme&#xa0;; à défaut, la moyenne du sol sous elle.</translation>
    </message>
    <message>
        <source>Below the low ground along the line. An end that lies on the map climbs out.</source>
        <translation>Sous les points bas le long de la ligne. Une extrémité située sur la carte remonte en surface.</translation>
    </message>
    <message>
        <source>How far it lies above the ground between the dunes.</source>
        <translation>Sa hauteur au-dessus du sol entre les dunes.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Parois</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Talus</translation>
    </message>
    <message>
        <source>The slope of the sides.</source>
        <translation>La pente des côtés.</translation>
    </message>
    <message>
        <source>Breaks the sides into spurs, bays and ledges.</source>
        <translation>Découpe les côtés en éperons, anses et corniches.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Cuts and fills a road, which stays clear of sand.</source>
        <translation>Trace en déblai et remblai une route, qui reste dégagée du sable.</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>Canyon</translation>
    </message>
    <message>
        <source>Carves a canyon with a level floor.</source>
        <translation>Creuse un canyon à fond plat.</translation>
    </message>
    <message>
        <source>Dry river</source>
        <translation>Oued</translation>
    </message>
    <message>
        <source>Carves a shallow, dry river bed.</source>
        <translation>Creuse un lit de rivière à sec, peu profond.</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>Levels ground to build on, which stays clear of sand.</source>
        <translation>Nivelle un terrain à bâtir, qui reste dégagé du sable.</translation>
    </message>
    <message>
        <source>kind of path</source>
        <translation>type de tracé</translation>
    </message>
    <message>
        <source>The points of the path &quot;%1&quot; are missing or wrong.</source>
        <translation>Les points du tracé «&#xa0;%1&#xa0;» sont absents ou incorrects.</translation>
    </message>
    <message>
        <source>A desert may have %1 snapshots. Delete one first.</source>
        <translation>Un désert peut avoir %1 instantanés. Supprimez-en d’abord un.</translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation>Instantané %1</translation>
    </message>
    <message>
        <source>Level at %1 m. At its points, it cuts up to %2 m and fills up to %3 m.</source>
        <translation>Nivelée à %1&#xa0;m. À ses points, jusqu’à %2&#xa0;m de déblai et %3&#xa0;m de remblai.</translation>
    </message>
    <message>
        <source>%1 m long, and up to %2 m deep.</source>
        <translation>%1&#xa0;m de long, et jusqu’à %2&#xa0;m de profondeur.</translation>
    </message>
    <message>
        <source>The region must cover at least %1 samples of the map each way.</source>
        <translation>La zone doit couvrir au moins %1 échantillons de la carte dans chaque sens.</translation>
    </message>
    <message>
        <source>One corner of the region; with none, the north-west corner.</source>
        <translation>Un coin de la zone&#xa0;; à défaut, le coin nord-ouest.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Grow the dunes there to their full size, or take some steps.</source>
        <translation>Y former les dunes jusqu’à leur pleine taille, ou avancer de quelques pas.</translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation>Former les dunes</translation>
    </message>
    <message>
        <source>How many steps to take.</source>
        <translation>Le nombre de pas à effectuer.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>The width of the band, inside the region, over which the new dunes join the old.</source>
        <translation>La largeur de la bande, dans la zone, où les nouvelles dunes rejoignent les anciennes.</translation>
    </message>
    <message>
        <source>Blow a region</source>
        <translation>Vent local</translation>
    </message>
    <message>
        <source>Runs the wind inside a rectangle, and leaves the rest of the map as it is.</source>
        <translation>Fait souffler le vent dans un rectangle, et laisse le reste de la carte tel quel.</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; is of the kind %2. Change it with that tool, or choose another name.</source>
        <translation>Le tracé «&#xa0;%1&#xa0;» est de type %2. Modifiez-le avec cet outil, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The path needs more points, such as points=&quot;100,100;300,150&quot;.</source>
        <translation>Le tracé exige plus de points, par exemple points=&quot;100,100;300,150&quot;.</translation>
    </message>
    <message>
        <source>A desert may have %1 paths, of %2 points each.</source>
        <translation>Un désert peut avoir %1 tracés, de %2 points chacun.</translation>
    </message>
    <message>
        <source>Its line lies off the map.</source>
        <translation>Sa ligne est hors de la carte.</translation>
    </message>
    <message>
        <source>This desert has no paths.</source>
        <translation>Ce désert n’a aucun tracé.</translation>
    </message>
    <message>
        <source>path</source>
        <translation>tracé</translation>
    </message>
    <message>
        <source>Remove path</source>
        <translation>Retirer un tracé</translation>
    </message>
    <message>
        <source>Removes a path, and so brings back the ground that was under it.</source>
        <translation>Retire un tracé, et rétablit ainsi le sol qui était dessous.</translation>
    </message>
    <message>
        <source>As &quot;khamsin info&quot; lists it.</source>
        <translation>Tel que l’affiche «&#xa0;khamsin info&#xa0;».</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Tracés</translation>
    </message>
    <message>
        <source>A crest needs from 2 to %1 points, such as crest=&quot;200,100;220,200;200,300&quot;.</source>
        <translation>Une crête exige de 2 à %1 points, par exemple crest=&quot;200,100;220,200;200,300&quot;.</translation>
    </message>
    <message>
        <source>The crest lies off the map, so nothing was changed.</source>
        <translation>La crête est hors de la carte&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Crête</translation>
    </message>
    <message>
        <source>The brink runs smoothly through these points. The slip face is on its downwind side.</source>
        <translation>L’arête passe par ces points en courbe douce. La face d’avalanche est du côté sous le vent.</translation>
    </message>
    <message>
        <source>Of the middle of the crest, above the ground between the dunes.</source>
        <translation>Celle du milieu de la crête, au-dessus du sol entre les dunes.</translation>
    </message>
    <message>
        <source>How much of the crest falls away towards its ends.</source>
        <translation>La part de la crête qui s’abaisse vers ses extrémités.</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>Paint the dune frozen, so that it stays as drawn, or leave it to the wind.</source>
        <translation>Figer la dune, pour qu’elle reste telle que dessinée, ou la livrer au vent.</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>La figer</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>La laisser bouger</translation>
    </message>
    <message>
        <source>Hero dune</source>
        <translation>Dune vedette</translation>
    </message>
    <message>
        <source>Raises one dune under a crest line that you draw.</source>
        <translation>Élève une dune sous une ligne de crête que vous dessinez.</translation>
    </message>
    <message>
        <source>Mask: %1</source>
        <translation>Masque&#xa0;: %1</translation>
    </message>
    <message>
        <source>1 on the paths of this kind, without their shoulders and banks.</source>
        <translation>1 sur les tracés de ce type, sans leurs accotements ni leurs talus.</translation>
    </message>
    <message>
        <source>Embankment</source>
        <translation>Remblai</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Portance</translation>
    </message>
    <message>
        <source>How well the sand bears objects. At 1, one sinks until it has displaced its own weight.</source>
        <translation>La capacité du sable à porter les objets. À 1, un objet s’enfonce jusqu’à déplacer son propre poids.</translation>
    </message>
    <message>
        <source>Impact craters</source>
        <translation>Cratères d’impact</translation>
    </message>
    <message>
        <source>Multiplies the width of the crater that a falling object digs.</source>
        <translation>Multiplie la largeur du cratère que creuse un objet en tombant.</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>The time in which a track fades away; with none, it lasts until the sand moves.</source>
        <translation>Le temps que met une trace à s’effacer&#xa0;; à défaut, elle reste jusqu’à ce que le sable bouge.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>%1 m long, with a steepest grade of %2%. Along its middle, it cuts up to %3 m and fills up to %4 m.</source>
        <translation>%1 m de long, avec une déclivité maximale de %2&#xa0;%. Dans l’axe, jusqu’à %3 m de déblai et %4 m de remblai.</translation>
    </message>
    <message>
        <source>Within its grade, it misses a road or a pad by %1 m of height.</source>
        <translation>Avec sa déclivité maximale, il manque une route ou une plateforme de %1 m en hauteur.</translation>
    </message>
    <message>
        <source>It dips under the water level.</source>
        <translation>Il passe sous le niveau de l’eau.</translation>
    </message>
    <message>
        <source>For a mask of the tracks in a single file, export the layer &quot;tracks&quot;.</source>
        <translation>Pour un masque des traces en un seul fichier, exportez le calque «&#xa0;tracks&#xa0;».</translation>
    </message>
    <message>
        <source>Baking presses them into the heights, as finely as the export&apos;s samples allow. A mask goes in an engine&apos;s folder.</source>
        <translation>Les intégrer les imprime dans les hauteurs, aussi finement que le permettent les échantillons de l’export. Un masque va dans le dossier d’un moteur.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omettre</translation>
    </message>
    <message>
        <source>Bake in</source>
        <translation>Intégrer</translation>
    </message>
    <message>
        <source>As a mask</source>
        <translation>En masque</translation>
    </message>
    <message>
        <source>a mesh file may be no larger than 1 GiB.</source>
        <translation>un fichier de maillage ne peut pas dépasser 1 Gio.</translation>
    </message>
    <message>
        <source>it is damaged, or is not a glTF file (%1).</source>
        <translation>il est endommagé, ou n’est pas un fichier glTF (%1).</translation>
    </message>
    <message>
        <source>it needs %1. Export it again without compression.</source>
        <translation>il nécessite %1. Exportez-le à nouveau sans compression.</translation>
    </message>
    <message>
        <source>it has no triangles.</source>
        <translation>il n’a aucun triangle.</translation>
    </message>
    <message>
        <source>it refers to data that it does not hold.</source>
        <translation>il renvoie à des données qu’il ne contient pas.</translation>
    </message>
    <message>
        <source>an object may have no more than %1 triangles.</source>
        <translation>un objet ne peut pas avoir plus de %1 triangles.</translation>
    </message>
    <message>
        <source>it holds values that are not numbers.</source>
        <translation>il contient des valeurs qui ne sont pas des nombres.</translation>
    </message>
    <message>
        <source>its nodes do not make a tree.</source>
        <translation>ses nœuds ne forment pas un arbre.</translation>
    </message>
    <message>
        <source>its snapshots hold too many paths. Delete some of them.</source>
        <translation>ses instantanés contiennent trop de tracés. Supprimez-en quelques-uns.</translation>
    </message>
    <message>
        <source>%1 holds values that are missing or wrong.</source>
        <translation>%1 contient des valeurs manquantes ou incorrectes.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forme</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Tonneau</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>Virevoltant</translation>
    </message>
    <message>
        <source>Your own mesh</source>
        <translation>Votre maillage</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>That of an object which is already there, as &quot;khamsin info&quot; lists it.</source>
        <translation>Celui d’un objet déjà présent, tel que l’indique «&#xa0;khamsin info&#xa0;».</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Each has a size, a density and a drag of its own.</source>
        <translation>Chacune a sa taille, sa densité et sa traînée.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Maillage</translation>
    </message>
    <message>
        <source>A glTF file, which is copied into the project.</source>
        <translation>Un fichier glTF, qui est copié dans le projet.</translation>
    </message>
    <message>
        <source>Its longest side; with none, the shape&apos;s own.</source>
        <translation>Son plus grand côté&#xa0;; à défaut, celui de la forme.</translation>
    </message>
    <message>
        <source>Over its whole bulk; with none, the shape&apos;s own. At half that of the sand, it sinks halfway.</source>
        <translation>Sur tout son volume&#xa0;; à défaut, celle de la forme. À la moitié de celle du sable, il s’enfonce à moitié.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Its drag coefficient; with none, the shape&apos;s own.</source>
        <translation>Son coefficient de traînée&#xa0;; à défaut, celui de la forme.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Profondeur max.</translation>
    </message>
    <message>
        <source>× height</source>
        <translation>× hauteur</translation>
    </message>
    <message>
        <source>The most that it sinks by its own weight. With none, that is a fifth for stone, and has no limit for the rest.</source>
        <translation>Son enfoncement maximal sous son propre poids. À défaut, un cinquième pour la pierre, et sans limite pour le reste.</translation>
    </message>
    <message>
        <source>Once down</source>
        <translation>Une fois posé</translation>
    </message>
    <message>
        <source>A pinned object stays where it has settled, whatever the wind and the sand do.</source>
        <translation>Un objet fixé reste là où il s’est posé, quoi que fassent le vent et le sable.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixé</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>With none, the middle of the map.</source>
        <translation>À défaut, le milieu de la carte.</translation>
    </message>
    <message>
        <source>The compass bearing that it faces.</source>
        <translation>L’azimut vers lequel il est tourné.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>How far it tips forward. At 90, a column has fallen.</source>
        <translation>De combien il penche en avant. À 90, une colonne est couchée.</translation>
    </message>
    <message>
        <source>Drop from</source>
        <translation>Hauteur de chute</translation>
    </message>
    <message>
        <source>Its height above the ground when it is let go.</source>
        <translation>Sa hauteur au-dessus du sol quand il est lâché.</translation>
    </message>
    <message>
        <source>Throw at</source>
        <translation>Vitesse du lancer</translation>
    </message>
    <message>
        <source>The speed at which it is thrown, 45° upwards.</source>
        <translation>La vitesse à laquelle il est lancé, à 45° vers le haut.</translation>
    </message>
    <message>
        <source>Throw towards</source>
        <translation>Azimut du lancer</translation>
    </message>
    <message>
        <source>The compass bearing of the throw.</source>
        <translation>L’azimut vers lequel il est lancé.</translation>
    </message>
    <message>
        <source>An object of your own needs a glTF file. Choose one for it first.</source>
        <translation>Un objet personnalisé nécessite un fichier glTF. Choisissez-en d’abord un.</translation>
    </message>
    <message>
        <source>A desert may have %1 objects.</source>
        <translation>Un désert peut avoir %1 objets.</translation>
    </message>
    <message>
        <source>There is no object with the number %1.</source>
        <translation>Aucun objet ne porte le numéro %1.</translation>
    </message>
    <message>
        <source>The place %1 is off the map.</source>
        <translation>La position %1 est hors de la carte.</translation>
    </message>
    <message>
        <source>Objects that found no open, dry and gentle ground: %1.</source>
        <translation>Objets n’ayant pas trouvé de sol libre, sec et peu pentu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>How many to place.</source>
        <translation>Le nombre d’objets à placer.</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variété</translation>
    </message>
    <message>
        <source>At 1, they run from a quarter of the size to four times it.</source>
        <translation>À 1, ils vont du quart au quadruple de la taille.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperser</translation>
    </message>
    <message>
        <source>Places many objects at random, off roads, cliffs and water.</source>
        <translation>Place de nombreux objets au hasard, hors des routes, des falaises et de l’eau.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Places, drops or throws one object. With an id, only the keys that are given change that one.</source>
        <translation>Place, lâche ou lance un objet. Avec un id, seules les clés fournies modifient cet objet.</translation>
    </message>
    <message>
        <source>Remove object</source>
        <translation>Retirer un objet</translation>
    </message>
    <message>
        <source>Takes an object away, and leaves a hole that fills in.</source>
        <translation>Retire un objet et laisse un trou qui se comble.</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruines</translation>
    </message>
    <message>
        <source>Half-buried walls and columns, tumbleweeds, and the trail of a caravan.</source>
        <translation>Des murs et des colonnes à demi ensevelis, des virevoltants et la piste d’une caravane.</translation>
    </message>
    <message>
        <source>Objects that were outside it, and are gone: %1.</source>
        <translation>Objets supprimés, car hors de la zone&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Objects and tracks</source>
        <translation>Objets et traces</translation>
    </message>
    <message>
        <source>That would be more than the %1 marks that a desert can hold.</source>
        <translation>Cela dépasserait les %1 empreintes qu’un désert peut contenir.</translation>
    </message>
    <message>
        <source>There is no sand along that line, so it leaves no tracks.</source>
        <translation>Il n’y a pas de sable le long de cette ligne&#xa0;: elle ne laisse aucune trace.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>What leaves the tracks, or rubs them out.</source>
        <translation>Ce qui laisse les traces, ou les efface.</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Traces de pas</translation>
    </message>
    <message>
        <source>Hoof prints</source>
        <translation>Traces de sabots</translation>
    </message>
    <message>
        <source>Tyre tracks</source>
        <translation>Traces de pneus</translation>
    </message>
    <message>
        <source>Drag marks</source>
        <translation>Traînées</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>How many go that way, one after another.</source>
        <translation>Combien passent par là, l’un après l’autre.</translation>
    </message>
    <message>
        <source>The band over which several of them wander, or which is rubbed out.</source>
        <translation>La bande sur laquelle ils s’écartent s’ils sont plusieurs, ou qui est effacée.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>At 1, they are those of a person, a camel or a car.</source>
        <translation>À 1, ce sont celles d’une personne, d’un chameau ou d’une voiture.</translation>
    </message>
    <message>
        <source>Leaves tracks in the sand along a line. They fade in time, and go where the sand moves.</source>
        <translation>Laisse des traces dans le sable le long d’une ligne. Elles s’estompent avec le temps et disparaissent là où le sable bouge.</translation>
    </message>
    <message>
        <source>Some of the ground there is masked or frozen, and has stayed as it was.</source>
        <translation>Une partie du sol y est masquée ou figée, et n’a pas changé.</translation>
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
        <translation>La profondeur des traces dans le sable, où 1 vaut 5 cm ou plus.</translation>
    </message>
    <message>
        <source>Give the id of an object, or the corners of a region to clear.</source>
        <translation>Indiquez l’id d’un objet, ou les coins d’une zone à vider.</translation>
    </message>
    <message>
        <source>With no id, a corner of the region to clear of objects.</source>
        <translation>Sans id, un coin de la zone à vider de ses objets.</translation>
    </message>
    <message>
        <source>Files of this kind need GDAL, which cannot be loaded. (%1)</source>
        <translation>Les fichiers de ce type nécessitent GDAL, qui ne peut pas être chargé. (%1)</translation>
    </message>
    <message>
        <source>%1 is not from an export, and would be replaced. Move it, or choose another folder.</source>
        <translation>%1 ne provient pas d’un export et serait remplacé. Déplacez-le ou choisissez un autre dossier.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>The range follows the ground as it is written. You get the final numbers then.</source>
        <translation>La plage suit le terrain au moment de l’écriture. Vous obtiendrez alors les valeurs définitives.</translation>
    </message>
</context>
<context>
    <name>FaultTool</name>
    <message>
        <source>Drag the ends of the red line to move the fault, and its middle to bend it.</source>
        <translation>Faites glisser les extrémités de la ligne rouge pour déplacer la faille, et son milieu pour la courber.</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Khamsin</source>
        <translation>À &amp;propos de Khamsin</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
    <message>
        <source>Wind rose and curves</source>
        <translation>Rose des vents et courbes</translation>
    </message>
    <message>
        <source>Khamsin %1, a terrain editor for deserts.</source>
        <translation>Khamsin %1, un éditeur de terrain pour les déserts.</translation>
    </message>
    <message>
        <source>The French and German texts are model-translated.</source>
        <translation>Les textes français et allemands sont traduits par un modèle.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>%1x%2 samples, from %L3 to %4.</source>
        <translation>%1x%2 échantillons, de %L3 à %4.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>Khamsin will be in this language the next time that it starts.</source>
        <translation>Khamsin sera dans cette langue au prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Click the ground to draw the line, a point at a time.</source>
        <translation>Cliquez sur le sol pour dessiner la ligne, point par point.</translation>
    </message>
    <message>
        <source>Click to add a point, at the end or on the line. Drag a point to move it, and Ctrl+click to remove it.</source>
        <translation>Cliquez pour ajouter un point, au bout ou sur la ligne. Faites glisser un point pour le déplacer&#xa0;; Ctrl+clic le supprime.</translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>none</source>
        <extracomment>A setting that has no value.</extracomment>
        <translation>aucun</translation>
    </message>
</context>
<context>
    <name>ObjectTool</name>
    <message>
        <source>Drag an object to move it, and the red handle to turn and scale it. Click the ground for another.</source>
        <translation>Faites glisser un objet pour le déplacer, et la poignée rouge pour le tourner et le redimensionner. Cliquez sur le sol pour en placer un autre.</translation>
    </message>
    <message>
        <source>Click the ground to place an object, or drag one to move it.</source>
        <translation>Cliquez sur le sol pour placer un objet, ou faites-en glisser un pour le déplacer.</translation>
    </message>
</context>
<context>
    <name>OpenGL</name>
    <message>
        <source>Khamsin needs OpenGL 3.3 to draw, and cannot find it. Check the graphics driver.</source>
        <translation>Khamsin a besoin d’OpenGL 3.3 pour l’affichage, et ne le trouve pas. Vérifiez le pilote graphique.</translation>
    </message>
</context>
<context>
    <name>PaletteText</name>
    <message>
        <source>Navigate</source>
        <translation>Naviguer</translation>
    </message>
    <message>
        <source>Puts the tool down, so that dragging moves the camera.</source>
        <translation>Pose l’outil, pour que le glissement déplace la caméra.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Measures along a line on the ground.</source>
        <translation>Mesure le long d’une ligne au sol.</translation>
    </message>
    <message>
        <source>Rock brushes</source>
        <translation>Pinceaux de roche</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Élever</translation>
    </message>
    <message>
        <source>Builds the rock up.</source>
        <translation>Rehausse la roche.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Abaisser</translation>
    </message>
    <message>
        <source>Cuts the rock down.</source>
        <translation>Creuse la roche.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Rounds the rock off.</source>
        <translation>Arrondit la roche.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanir</translation>
    </message>
    <message>
        <source>Levels the rock to where the stroke starts.</source>
        <translation>Met la roche au niveau du début du trait.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Roughens the rock.</source>
        <translation>Rend la roche rugueuse.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Presses a heightmap file onto the rock.</source>
        <translation>Imprime une carte de hauteurs dans la roche.</translation>
    </message>
    <message>
        <source>Sand brushes</source>
        <translation>Pinceaux de sable</translation>
    </message>
    <message>
        <source>Add sand</source>
        <translation>Ajouter du sable</translation>
    </message>
    <message>
        <source>Pours sand.</source>
        <translation>Verse du sable.</translation>
    </message>
    <message>
        <source>Remove sand</source>
        <translation>Retirer du sable</translation>
    </message>
    <message>
        <source>Takes sand away, down to the rock.</source>
        <translation>Retire le sable, jusqu’à la roche.</translation>
    </message>
    <message>
        <source>Smooth sand</source>
        <translation>Lisser le sable</translation>
    </message>
    <message>
        <source>Rounds the dunes off.</source>
        <translation>Arrondit les dunes.</translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation>Source de sable</translation>
    </message>
    <message>
        <source>Paints a source of sand. With Ctrl, it paints a sink.</source>
        <translation>Peint une source de sable. Avec Ctrl, peint un puits.</translation>
    </message>
    <message>
        <source>Dune size</source>
        <translation>Taille des dunes</translation>
    </message>
    <message>
        <source>Paints where dunes grow larger. With Ctrl, it paints where they stay smaller.</source>
        <translation>Peint où les dunes deviennent plus grandes. Avec Ctrl, où elles restent plus petites.</translation>
    </message>
    <message>
        <source>Lower dunes</source>
        <translation>Dunes basses</translation>
    </message>
    <message>
        <source>Lowers dunes and keeps their crests in place. With Ctrl, it brings them back.</source>
        <translation>Abaisse les dunes sans déplacer leurs crêtes. Avec Ctrl, les rétablit.</translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation>Apport de sable</translation>
    </message>
    <message>
        <source>Paints a dune sea. With Ctrl, it paints barchans and then bare ground.</source>
        <translation>Peint une mer de dunes. Avec Ctrl, des barkhanes, puis un sol nu.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Protéger</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Zone dégagée</translation>
    </message>
    <message>
        <source>Paints where no sand may rest. With Ctrl, it lets sand back.</source>
        <translation>Peint où aucun sable ne doit rester. Avec Ctrl, laisse le sable revenir.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Paints ground that stays exactly as it is. With Ctrl, it frees it.</source>
        <translation>Peint un sol qui reste exactement tel quel. Avec Ctrl, le libère.</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>Masque peint</translation>
    </message>
    <message>
        <source>Paints where tools act. With Ctrl, it paints what they leave alone.</source>
        <translation>Peint où les outils agissent. Avec Ctrl, ce qu’ils épargnent.</translation>
    </message>
    <message>
        <source>Wind, water and plants</source>
        <translation>Vent, eau et plantes</translation>
    </message>
    <message>
        <source>Steer wind</source>
        <translation>Orienter le vent</translation>
    </message>
    <message>
        <source>Turns the wind along the stroke.</source>
        <translation>Tourne le vent le long du trait.</translation>
    </message>
    <message>
        <source>Boost wind</source>
        <translation>Forcer le vent</translation>
    </message>
    <message>
        <source>Strengthens the wind. With Ctrl, it calms it.</source>
        <translation>Renforce le vent. Avec Ctrl, le calme.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Sources d’eau</translation>
    </message>
    <message>
        <source>Paints springs and rivers, which keep the ground wet.</source>
        <translation>Peint des sources et des rivières, qui gardent le sol humide.</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantes</translation>
    </message>
    <message>
        <source>Paints plants, which trap sand.</source>
        <translation>Peint des plantes, qui piègent le sable.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click the ground to start a new path, or click a path to change it.</source>
        <translation>Cliquez sur le sol pour commencer un tracé, ou sur un tracé pour le modifier.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Drag the red handle to move it, or click to place another.</source>
        <translation>Faites glisser la poignée rouge pour déplacer l’élément, ou cliquez pour en placer un autre.</translation>
    </message>
    <message>
        <source>Click the ground to place one, or press Apply to scatter many.</source>
        <translation>Cliquez sur le sol pour placer un élément, ou sur Appliquer pour en disperser plusieurs.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play at</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>pas/s</translation>
    </message>
    <message>
        <source>How many steps a second are played in a wind of 10 m/s, if the computer can keep up. A stronger wind plays more.</source>
        <translation>Le nombre de pas par seconde sous un vent de 10&#xa0;m/s, si l’ordinateur suit. Un vent plus fort en fait davantage.</translation>
    </message>
    <message>
        <source>Fast-forward by</source>
        <translation>Avancer de</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>How many steps Fast-Forward takes, at full speed.</source>
        <translation>Le nombre de pas qu’effectue l’avance rapide, à pleine vitesse.</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag across the ground to measure it, and to see its cross-section.</source>
        <translation>Faites glisser sur le sol pour le mesurer et voir sa coupe.</translation>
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
        <translation>Une partie de la vue enregistrée a été ignorée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Scales</name>
    <message>
        <source>Height, with contours every %L1 m</source>
        <translation>Hauteur, avec courbes de niveau tous les %L1 m</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Sand depth</source>
        <translation>Épaisseur de sable</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>Shelter from the wind</source>
        <translation>Abri du vent</translation>
    </message>
    <message>
        <source>Sand lost and gained since it was laid</source>
        <translation>Sable perdu et gagné depuis sa mise en place</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Humidité du sol</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Cannot read an undo step back from the disk: %1</source>
        <translation>Impossible de relire une étape d’annulation sur le disque&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Show</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Lines that follow the wind. Their length and colour show its speed.</source>
        <translation>Des lignes qui suivent le vent. Leur longueur et leur couleur indiquent sa vitesse.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Masquées</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Fixes</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animées</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>How closely the streamlines are packed.</source>
        <translation>À quel point les lignes de courant sont serrées.</translation>
    </message>
    <message>
        <source>Shines from</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>The compass bearing of the sun. Brinks show best with the sun upwind.</source>
        <translation>L’azimut du soleil. Les arêtes ressortent mieux avec le soleil du côté au vent.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The sun&apos;s angle above the horizon. A low sun shows the relief.</source>
        <translation>L’angle du soleil au-dessus de l’horizon. Un soleil bas révèle le relief.</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Lignes de courant</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Looks towards</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>The compass bearing that the camera faces.</source>
        <translation>L’azimut vers lequel regarde la caméra.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>How far the camera looks down; 90 is a top view.</source>
        <translation>L’angle de plongée de la caméra&#xa0;; 90 donne une vue de dessus.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>How much closer the camera is than where it frames the map.</source>
        <translation>Combien de fois la caméra est plus proche que lorsqu’elle cadre la carte.</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Puts the sun where it stands at this hour of an autumn day in the Sahara.</source>
        <translation>Place le soleil là où il se trouve à cette heure d’un jour d’automne au Sahara.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The colours of the ground and the sky. Exported colour maps use it too.</source>
        <translation>Les couleurs du sol et du ciel. Les cartes de couleurs exportées l’utilisent aussi.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>How much the air pales distant ground.</source>
        <translation>À quel point l’air pâlit les lointains.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Each step up doubles the light in the picture.</source>
        <translation>Chaque cran de plus double la lumière de l’image.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorer selon</translation>
    </message>
    <message>
        <source>Colours the ground by a measure, with a legend.</source>
        <translation>Colore le sol selon une mesure, avec une légende.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Sand depth</source>
        <translation>Épaisseur de sable</translation>
    </message>
    <message>
        <source>Wind speed</source>
        <translation>Vitesse du vent</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Abri</translation>
    </message>
    <message>
        <source>Erosion and deposition</source>
        <translation>Érosion et dépôt</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Humidité du sol</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Courbes de niveau</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Équidistance</translation>
    </message>
    <message>
        <source>The height from one contour to the next. With none, it suits the relief.</source>
        <translation>La hauteur entre deux courbes de niveau. À défaut, elle s’adapte au relief.</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>Pleine échelle</translation>
    </message>
    <message>
        <source>The depth at which the colours end. With none, it suits the sand.</source>
        <translation>L’épaisseur à laquelle les couleurs s’arrêtent. À défaut, elle s’adapte au sable.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A sketch, map or photograph to lay over the ground.</source>
        <translation>Un croquis, une carte ou une photo à superposer au sol.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How much the picture hides the ground.</source>
        <translation>À quel point l’image cache le sol.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Where the middle of the picture lies, in metres east and south. With none, it is the middle of the map.</source>
        <translation>La position du milieu de l’image, en mètres vers l’est et le sud. À défaut, le milieu de la carte.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The ground that the picture spans from left to right. With none, it fits the map.</source>
        <translation>L’étendue de sol que l’image couvre de gauche à droite. À défaut, elle s’ajuste à la carte.</translation>
    </message>
    <message>
        <source>Top towards</source>
        <translation>Haut vers</translation>
    </message>
    <message>
        <source>The compass bearing that the top of the picture faces.</source>
        <translation>L’azimut vers lequel pointe le haut de l’image.</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where a person 1.8 m tall stands, in metres east and south.</source>
        <translation>La position d’une personne de 1,8 m, en mètres vers l’est et le sud.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Image de référence</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>Where the camera stands, in metres east and south. With none, it frames the map.</source>
        <translation>La position de la caméra, en mètres vers l’est et le sud. À défaut, elle cadre la carte.</translation>
    </message>
    <message>
        <source>Of a camera that stands at a place, above the ground there.</source>
        <translation>Celle d’une caméra placée à une position donnée, au-dessus du sol à cet endroit.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Angle de champ</translation>
    </message>
    <message>
        <source>The angle from the top of the picture to the bottom.</source>
        <translation>L’angle entre le haut et le bas de l’image.</translation>
    </message>
    <message>
        <source>Flying sand, swaying plants and sandstorms, seen from near the ground.</source>
        <translation>Sable qui vole, plantes qui ondulent et tempêtes de sable, vus près du sol.</translation>
    </message>
    <message>
        <source>Blowing sand</source>
        <translation>Vent de sable</translation>
    </message>
</context>
<context>
    <name>khamsin::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>L’enregistrement automatique a échoué. %1</translation>
    </message>
</context>
<context>
    <name>khamsin::BookmarkList</name>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Click to go there. Double-click to rename.</source>
        <translation>Cliquez pour y aller. Double-cliquez pour renommer.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a bookmark for this view</source>
        <translation>Ajouter un signet pour cette vue</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Move the bookmark to this view</source>
        <translation>Déplacer le signet vers cette vue</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Retirer le signet</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Vue %1</translation>
    </message>
</context>
<context>
    <name>khamsin::Comparison</name>
    <message>
        <source>These two do not cover the same ground, so they cannot be compared.</source>
        <translation>Ces deux états ne couvrent pas le même terrain&#xa0;: ils ne peuvent pas être comparés.</translation>
    </message>
</context>
<context>
    <name>khamsin::Compass</name>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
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
        <translation>Faites glisser un point. Un clic en ajoute un, un clic droit le supprime.</translation>
    </message>
    <message>
        <source>%L1%2 at %L3°</source>
        <extracomment>A value, its unit and a latitude.</extracomment>
        <translation>%L1%2 à %L3°</translation>
    </message>
</context>
<context>
    <name>khamsin::Document</name>
    <message>
        <source>Making the desert</source>
        <translation>Création du désert</translation>
    </message>
    <message>
        <source>Growing dunes</source>
        <translation>Formation des dunes</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>There is no more room for undo, so the oldest steps have become permanent.</source>
        <translation>La place manque pour l’annulation&#xa0;: les étapes les plus anciennes sont devenues définitives.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation>Avance rapide</translation>
    </message>
    <message>
        <source>Fast-forwarding</source>
        <translation>Avance rapide</translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation>Former les dunes</translation>
    </message>
    <message>
        <source>Reset the sand</source>
        <translation>Réinitialiser le sable</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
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
        <translation>Seuls les flottants conservent exactement les hauteurs.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation>Aperçu, nord en haut</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
</context>
<context>
    <name>khamsin::ExportFlow</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exporté</translation>
    </message>
    <message>
        <source>%1 already holds an export, which will be replaced. Export there?</source>
        <translation>%1 contient déjà un export, qui sera remplacé. Exporter à cet endroit&#xa0;?</translation>
    </message>
</context>
<context>
    <name>khamsin::Exporter</name>
    <message>
        <source>The export has been cancelled.</source>
        <translation>L’export a été annulé.</translation>
    </message>
</context>
<context>
    <name>khamsin::FileFlows</name>
    <message>
        <source>desert</source>
        <extracomment>The name that is suggested for a file.</extracomment>
        <translation>désert</translation>
    </message>
    <message>
        <source>Save the changes to this desert?</source>
        <translation>Enregistrer les modifications de ce désert&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Khamsin projects</source>
        <translation>Projets Khamsin</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened or saved here. Replace it?</source>
        <translation>%1 a changé depuis son ouverture ou son enregistrement ici. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to an untitled desert. Recover them as they were at %1?</source>
        <translation>Khamsin s’est arrêté avec des modifications non enregistrées dans un désert sans titre. Les récupérer (état&#xa0;: %1)&#xa0;?</translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to %1. Recover them as they were at %2?</source>
        <translation>Khamsin s’est arrêté avec des modifications non enregistrées dans %1. Les récupérer (état&#xa0;: %2)&#xa0;?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
</context>
<context>
    <name>khamsin::Fold</name>
    <message>
        <source>Click to show or hide these.</source>
        <translation>Cliquez pour afficher ou masquer ces éléments.</translation>
    </message>
</context>
<context>
    <name>khamsin::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>Cliquez sur une étape pour y revenir ou y avancer.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>khamsin::ImportDialog</name>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>The layer that the file replaces.</source>
        <translation>Le calque que le fichier remplace.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation>Aperçu, nord en haut</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Aucun aperçu</translation>
    </message>
</context>
<context>
    <name>khamsin::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>Cartes de hauteurs</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <extracomment>An undo step. %1 is the name of a layer.</extracomment>
        <translation>Import&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>khamsin::KeyboardAccess</name>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
</context>
<context>
    <name>khamsin::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>%1, from %L2 to %L3 %4</source>
        <translation>%1, de %L2 à %L3 %4</translation>
    </message>
</context>
<context>
    <name>khamsin::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Wind and Sand</source>
        <translation>Vent et sable</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation>&amp;Réduire le pinceau</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>&amp;Agrandir le pinceau</translation>
    </message>
    <message>
        <source>Tool Palette</source>
        <translation>Palette d’outils</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>khamsin::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Sommaire</translation>
    </message>
    <message>
        <source>The manual is not in %1.</source>
        <translation>Le manuel n’est pas dans %1.</translation>
    </message>
</context>
<context>
    <name>khamsin::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation>Écran d’&amp;accueil</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>Enregistrer comme &amp;préréglage…</translation>
    </message>
    <message>
        <source>&amp;Delete Preset</source>
        <translation>S&amp;upprimer un préréglage</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Exporter à nou&amp;veau</translation>
    </message>
    <message>
        <source>Repeats every export that this project has made.</source>
        <translation>Répète tous les exports effectués par ce projet.</translation>
    </message>
    <message>
        <source>&amp;Forget Export</source>
        <translation>Ou&amp;blier un export</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is the name of a step in the history.</extracomment>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Lectur&amp;e ou pause</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Paus&amp;e</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Lectur&amp;e</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Un &amp;pas</translation>
    </message>
    <message>
        <source>&amp;Fast-Forward</source>
        <translation>A&amp;vance rapide</translation>
    </message>
    <message>
        <source>&amp;Reset Sand</source>
        <translation>Réinitialiser le &amp;sable</translation>
    </message>
    <message>
        <source>Returns to the sand as it was last laid or imported.</source>
        <translation>Rétablit le sable tel qu’il a été déposé ou importé en dernier.</translation>
    </message>
    <message>
        <source>&amp;Grow Dunes</source>
        <translation>&amp;Former les dunes</translation>
    </message>
    <message>
        <source>Grows the dunes to their full size, by the fastest route.</source>
        <translation>Amène les dunes à leur pleine taille, par la voie la plus rapide.</translation>
    </message>
</context>
<context>
    <name>khamsin::NewDialog</name>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>éch.</translation>
    </message>
    <message>
        <source>Samples from west to east.</source>
        <translation>Échantillons d’ouest en est.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Samples from north to south.</source>
        <translation>Échantillons du nord au sud.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation>La distance entre les échantillons.</translation>
    </message>
    <message>
        <source>Start with grown dunes</source>
        <translation>Commencer avec des dunes formées</translation>
    </message>
    <message>
        <source>New Desert</source>
        <translation>Nouveau désert</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Engine size</source>
        <translation>Taille pour moteur</translation>
    </message>
    <message>
        <source>Pick a size that an engine takes…</source>
        <translation>Choisir une taille acceptée par un moteur…</translation>
    </message>
    <message>
        <source>%1: %2x%2</source>
        <translation>%1&#xa0;: %2x%2</translation>
    </message>
    <message>
        <source>About %L1 m by %L2 m of ground.</source>
        <translation>Environ %L1&#xa0;m sur %L2&#xa0;m de terrain.</translation>
    </message>
</context>
<context>
    <name>khamsin::ObjectPage</name>
    <message>
        <source>All objects</source>
        <translation>Tous les objets</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Lâcher</translation>
    </message>
    <message>
        <source>Lifts this object, and lets it fall.</source>
        <translation>Soulève cet objet et le laisse tomber.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Throws this object from where it lies.</source>
        <translation>Lance cet objet depuis l’endroit où il se trouve.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Lets go of this object, so that the values are for the next one alone. (Ctrl+Enter)</source>
        <translation>Désélectionne cet objet&#xa0;: les valeurs ne s’appliquent plus qu’au suivant. (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Takes this object away. (Delete)</source>
        <translation>Retire cet objet. (Suppr)</translation>
    </message>
    <message>
        <source>%1, under the sand</source>
        <translation>%1, sous le sable</translation>
    </message>
</context>
<context>
    <name>khamsin::ObjectSession</name>
    <message>
        <source>Add an object</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>The dunes are paused, or they would bury it within seconds.</source>
        <translation>Les dunes sont en pause, sinon elles l’enseveliraient en quelques secondes.</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Lâcher %1</translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation>Lancer %1</translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterEditor</name>
    <message>
        <source>No file</source>
        <translation>Aucun fichier</translation>
    </message>
    <message>
        <source>East, south</source>
        <translation>Est, sud</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Essayer une autre graine</translation>
    </message>
    <message>
        <source>Reset to the default: %1</source>
        <translation>Rétablir la valeur par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: reset</source>
        <extracomment>%1 is the name of a setting.</extracomment>
        <translation>%1&#xa0;: rétablir</translation>
    </message>
    <message>
        <source>%1: on or off</source>
        <extracomment>%1 is the name of a setting that can be switched off.</extracomment>
        <translation>%1&#xa0;: activer ou désactiver</translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterForm</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>khamsin::PathPage</name>
    <message>
        <source>All paths</source>
        <translation>Tous les tracés</translation>
    </message>
    <message>
        <source>Choose a path to change it. Double-click to rename it.</source>
        <translation>Choisissez un tracé pour le modifier. Double-cliquez pour le renommer.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Lets go of this path, so that the next click starts or chooses another.</source>
        <translation>Libère ce tracé, pour que le prochain clic en commence ou en choisisse un autre.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Removes this path, and brings back the ground that was under it.</source>
        <translation>Supprime ce tracé, et rétablit le sol qui était dessous.</translation>
    </message>
    <message>
        <source>There is already a path named &quot;%1&quot;.</source>
        <translation>Il existe déjà un tracé nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>To draw: %1</source>
        <translation>À tracer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>khamsin::PathSession</name>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
</context>
<context>
    <name>khamsin::PictureFlow</name>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>A wider picture shows more at the sides.</source>
        <translation>Une image plus large montre davantage sur les côtés.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>From top to bottom, the picture shows what the view does.</source>
        <translation>De haut en bas, l’image montre la même chose que la vue.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Each is a numbered file.</source>
        <translation>Chacune est un fichier numéroté.</translation>
    </message>
    <message>
        <source>Steps between frames</source>
        <translation>Pas entre les images</translation>
    </message>
    <message>
        <source>More steps make the dunes move faster in the film.</source>
        <translation>Avec plus de pas, les dunes avancent plus vite dans le film.</translation>
    </message>
    <message>
        <source>Save Time-Lapse</source>
        <translation>Enregistrer un accéléré</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Draws the view again and again while the sand blows on a copy of the desert. The project stays as it is.</source>
        <translation>Dessine la vue image après image pendant que le sable vole sur une copie du désert. Le projet reste tel quel.</translation>
    </message>
    <message>
        <source>Draws the view at the best quality, as a PNG file.</source>
        <translation>Dessine la vue en qualité maximale, dans un fichier PNG.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it, and any other frames of that name?</source>
        <translation>%1 existe déjà. Le remplacer, ainsi que les autres images de ce nom&#xa0;?</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Rendu</translation>
    </message>
    <message>
        <source>Drawing the frames up to %1</source>
        <translation>Rendu des images jusqu’à %1</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>Rendu de %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Drawing was cancelled.</source>
        <translation>Le rendu a été annulé.</translation>
    </message>
</context>
<context>
    <name>khamsin::PresetFlows</name>
    <message>
        <source>Save as Preset</source>
        <translation>Enregistrer comme préréglage</translation>
    </message>
    <message>
        <source>New deserts can start as this one is now. Name the preset:</source>
        <translation>De nouveaux déserts pourront partir de l’état actuel de celui-ci. Nom du préréglage&#xa0;:</translation>
    </message>
    <message>
        <source>You already have a preset &quot;%1&quot;. Replace it?</source>
        <translation>Vous avez déjà un préréglage «&#xa0;%1&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Saved the preset &quot;%1&quot;</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» enregistré</translation>
    </message>
    <message>
        <source>Delete your preset &quot;%1&quot;? This cannot be undone.</source>
        <translation>Supprimer votre préréglage «&#xa0;%1&#xa0;»&#xa0;? Cette action est irréversible.</translation>
    </message>
</context>
<context>
    <name>khamsin::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %p%</source>
        <extracomment>%1 is what is being done, and %p the percentage.</extracomment>
        <translation>%1&#xa0;: %p&#xa0;%</translation>
    </message>
</context>
<context>
    <name>khamsin::RoseEditor</name>
    <message>
        <source>Drag a wind, or with Shift its width. Click to add one, and right-click to remove it.</source>
        <translation>Faites glisser un vent, ou sa largeur avec Maj. Un clic en ajoute un, un clic droit le supprime.</translation>
    </message>
    <message>
        <source>From %L1° at %L2 m/s, %L3% of the time</source>
        <translation>De %L1° à %L2&#xa0;m/s, %L3&#xa0;% du temps</translation>
    </message>
    <message>
        <source>No sand blows</source>
        <translation>Le sable ne vole pas</translation>
    </message>
    <message>
        <source>The winds cancel, so dunes stay put</source>
        <translation>Les vents s’annulent&#xa0;: dunes immobiles</translation>
    </message>
    <message>
        <source>Sand drifts towards %L1°, %L2% one way</source>
        <translation>Dérive vers %L1°, à %L2&#xa0;% dans un sens</translation>
    </message>
</context>
<context>
    <name>khamsin::RulerPage</name>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Where the ruler starts.</source>
        <translation>Le début de la règle.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Where the ruler ends.</source>
        <translation>La fin de la règle.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Distance: %L1 m</source>
        <translation>Distance&#xa0;: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Over the ground: %L1 m</source>
        <translation>En suivant le sol&#xa0;: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Rise from end to end: %L1 m</source>
        <translation>Dénivelé entre extrémités&#xa0;: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Lowest to highest: %L1 m</source>
        <translation>Du plus bas au plus haut&#xa0;: %L1&#xa0;m</translation>
    </message>
    <message>
        <source>Steepest slope: %L1°</source>
        <translation>Pente maximale&#xa0;: %L1°</translation>
    </message>
    <message>
        <source>Bearing: %L1°</source>
        <translation>Azimut&#xa0;: %L1°</translation>
    </message>
</context>
<context>
    <name>khamsin::SectionPlot</name>
    <message>
        <source>Cross-section</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1&#xa0;m</translation>
    </message>
    <message>
        <source>Heights × %L1</source>
        <translation>Hauteurs × %L1</translation>
    </message>
    <message>
        <source>Sand over rock</source>
        <translation>Sable sur roche</translation>
    </message>
    <message>
        <source>At %L1 m: rock at %L2 m, under %L3 m of sand</source>
        <translation>À %L1&#xa0;m&#xa0;: roche à %L2&#xa0;m, sous %L3&#xa0;m de sable</translation>
    </message>
</context>
<context>
    <name>khamsin::SeriesEditor</name>
    <message>
        <source>Pick a wind or a point</source>
        <translation>Choisir un vent ou un point</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Le déplacer</translation>
    </message>
    <message>
        <source>Change a wind&apos;s share</source>
        <translation>Modifier la part d’un vent</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>En ajouter un</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le supprimer</translation>
    </message>
</context>
<context>
    <name>khamsin::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation>Écran d’accueil</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation>Vos préréglages</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>&amp;Delete Preset…</source>
        <translation>&amp;Supprimer le préréglage…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Show at start</source>
        <translation>Afficher au démarrage</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Work on the desert above. The File menu brings this screen back.</source>
        <translation>Travailler sur le désert ci-dessus. Le menu Fichier rouvre cet écran.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouveau…</translation>
    </message>
</context>
<context>
    <name>khamsin::StatusBar</name>
    <message>
        <source>The ground under the cursor</source>
        <translation>Le sol sous le curseur</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>Temps simulé</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 pas/s</translation>
    </message>
    <message>
        <source>Steps of the simulation in a second</source>
        <translation>Pas de simulation par seconde</translation>
    </message>
    <message>
        <source>Pan with the right button. Scroll to zoom.</source>
        <translation>Bouton droit pour déplacer la vue, molette pour zoomer.</translation>
    </message>
    <message>
        <source>Drag to pan. Scroll to zoom.</source>
        <translation>Faites glisser pour déplacer la vue. Molette pour zoomer.</translation>
    </message>
    <message>
        <source>%L1 m east, %L2 m south    Height %L3 m    Sand %L4 m</source>
        <translation>%L1&#xa0;m est, %L2&#xa0;m sud    Hauteur %L3&#xa0;m    Sable %L4&#xa0;m</translation>
    </message>
    <message>
        <source>Simulated time, in which %L1 m³ of sand has come in and %L2 m³ has gone out</source>
        <translation>Temps simulé, pendant lequel %L1&#xa0;m³ de sable sont entrés et %L2&#xa0;m³ sont sortis</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>%L1 years</source>
        <translation>%L1 ans</translation>
    </message>
    <message>
        <source>%L1 days</source>
        <translation>%L1 jours</translation>
    </message>
    <message>
        <source>%L1 hours</source>
        <translation>%L1 heures</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export en cours</translation>
    </message>
</context>
<context>
    <name>khamsin::Timeline</name>
    <message>
        <source>Go back to %1</source>
        <translation>Revenir à %1</translation>
    </message>
</context>
<context>
    <name>khamsin::TimelinePanel</name>
    <message>
        <source>Snapshots</source>
        <translation>Instantanés</translation>
    </message>
    <message>
        <source>&amp;Take Snapshot</source>
        <translation>Prendre un &amp;instantané</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Keeps the desert as it is now, in its project, to go back to or compare with.</source>
        <translation>Conserve le désert tel qu’il est, dans son projet, pour y revenir ou le comparer.</translation>
    </message>
    <message>
        <source>Go &amp;Back to Snapshot</source>
        <translation>Reve&amp;nir à l’instantané</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>&amp;Compare Snapshots</source>
        <translation>&amp;Comparer les instantanés</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Shows the chosen snapshot beside the desert as it is now. Ctrl+click a second to compare the two.</source>
        <translation>Affiche l’instantané choisi à côté du désert actuel. Ctrl+clic sur un second compare les deux.</translation>
    </message>
    <message>
        <source>&amp;Delete Snapshot</source>
        <translation>S&amp;upprimer l’instantané</translation>
    </message>
    <message>
        <source>Delete the snapshot &quot;%1&quot;? That cannot be undone.</source>
        <translation>Supprimer l’instantané «&#xa0;%1&#xa0;»&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Where the two meet, from west to east</source>
        <translation>La limite entre les deux, d’ouest en est</translation>
    </message>
    <message>
        <source>Up to %L1 m higher, and %L2 m lower</source>
        <translation>Jusqu’à %L1&#xa0;m plus haut, et %L2&#xa0;m plus bas</translation>
    </message>
    <message>
        <source>West: %1</source>
        <translation>Ouest&#xa0;: %1</translation>
    </message>
    <message>
        <source>East: %1</source>
        <translation>Est&#xa0;: %1</translation>
    </message>
    <message>
        <source>East: now</source>
        <translation>Est&#xa0;: maintenant</translation>
    </message>
    <message>
        <source>At step %L1. Double-click to rename it.</source>
        <translation>Au pas %L1. Double-cliquez pour le renommer.</translation>
    </message>
</context>
<context>
    <name>khamsin::ToolPanel</name>
    <message>
        <source>Pick a brush or a tool on the left.</source>
        <translation>Choisissez un pinceau ou un outil à gauche.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Preview these values on the desert as it was before this tool.</source>
        <translation>Afficher un aperçu de ces valeurs sur le désert tel qu’il était avant cet outil.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Run the tool again, on the result.</source>
        <translation>Relancer l’outil, sur le résultat.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Drop the preview.</source>
        <translation>Abandonner l’aperçu.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Keep the preview, as one undo step. (Ctrl+Enter)</source>
        <translation>Conserver l’aperçu, en une seule étape d’annulation. (Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Change a value, or press Apply, to see a preview.</source>
        <translation>Modifiez une valeur, ou cliquez sur Appliquer, pour voir un aperçu.</translation>
    </message>
    <message>
        <source>The mask protects the blue ground, until it is cleared with the Mask tool.</source>
        <translation>Le masque protège le sol bleu, jusqu’à ce qu’il soit effacé avec l’outil Masque.</translation>
    </message>
    <message>
        <source>This is a preview. Accept keeps it, and Reset drops it.</source>
        <translation>Ceci est un aperçu. «&#xa0;Valider&#xa0;» le conserve, «&#xa0;Rejeter&#xa0;» l’abandonne.</translation>
    </message>
    <message>
        <source>Frozen ground stays as it is, until the Freeze brush thaws it with Ctrl.</source>
        <translation>Le sol figé reste tel quel, jusqu’à ce que le pinceau Figer le libère avec Ctrl.</translation>
    </message>
</context>
<context>
    <name>khamsin::ToolSession</name>
    <message>
        <source>The preview has been accepted, so the next change starts from it.</source>
        <translation>L’aperçu a été validé&#xa0;: la prochaine modification en repartira.</translation>
    </message>
</context>
<context>
    <name>khamsin::ViewMenu</name>
    <message>
        <source>Point at the ground first.</source>
        <translation>Pointez d’abord le sol.</translation>
    </message>
    <message>
        <source>&amp;Frame All</source>
        <translation>&amp;Tout cadrer</translation>
    </message>
    <message>
        <source>&amp;Map View</source>
        <translation>Vue en &amp;plan</translation>
    </message>
    <message>
        <source>&amp;Streamlines</source>
        <translation>&amp;Lignes de courant</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>&amp;Colorer selon</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>&amp;Signets</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark</source>
        <translation>&amp;Ajouter un signet</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Signet %1</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Marcher</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Walks the map at eye level, from under the mouse or the middle of the view.</source>
        <translation>Parcourt la carte à hauteur d’yeux, depuis la souris ou le milieu de la vue.</translation>
    </message>
    <message>
        <source>Stand &amp;Here</source>
        <translation>Se tenir &amp;ici</translation>
    </message>
    <message>
        <source>Puts the camera at eye level, under the mouse or in the middle of the view.</source>
        <translation>Place la caméra à hauteur des yeux, sous la souris ou au milieu de la vue.</translation>
    </message>
    <message>
        <source>&amp;Place Figure</source>
        <translation>Placer la sil&amp;houette</translation>
    </message>
    <message>
        <source>Stands a person 1.8 m tall under the mouse, or in the middle of the view.</source>
        <translation>Place une personne de 1,8 m sous la souris, ou au milieu de la vue.</translation>
    </message>
    <message>
        <source>R&amp;emove Figure</source>
        <translation>&amp;Retirer la silhouette</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation>Image de ré&amp;férence…</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>Image de référence</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Save P&amp;icture…</source>
        <translation>&amp;Enregistrer l’image…</translation>
    </message>
    <message>
        <source>Save &amp;Time-Lapse…</source>
        <translation>Enregistrer un &amp;accéléré…</translation>
    </message>
</context>
<context>
    <name>khamsin::ViewPanel</name>
    <message>
        <source>The reference image is left out. %1</source>
        <translation>L’image de référence est ignorée. %1</translation>
    </message>
</context>
<context>
    <name>khamsin::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>Orbit with the middle button or Alt. Pan with the right button.</source>
        <translation>Bouton du milieu ou Alt pour pivoter. Bouton droit pour déplacer la vue.</translation>
    </message>
    <message>
        <source>Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom.</source>
        <translation>Faites glisser pour pivoter&#xa0;; avec le bouton droit ou Maj, pour déplacer la vue. Molette pour zoomer.</translation>
    </message>
    <message>
        <source>Walk with W, A, S, D or the arrows. Shift runs, the mouse looks, and Esc stops.</source>
        <translation>Marchez avec W, A, S, D ou les flèches. Maj pour courir, la souris pour regarder, Échap pour arrêter.</translation>
    </message>
</context>
<context>
    <name>khamsin::WindowLayout</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Puts the panels and their folds back as they were at first.</source>
        <translation>Remet les panneaux et leurs sections dans leur état initial.</translation>
    </message>
</context>
<context>
    <name>khamsin::Worker</name>
    <message>
        <source>The view is out of date, but the desert is safe and can be saved. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>La vue n’est plus à jour, mais le désert est intact et peut être enregistré. %1</translation>
    </message>
</context>
</TS>
