textures/own/shaft
{
	surfaceparm nonsolid
	surfaceparm trans
}
