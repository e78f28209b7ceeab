// Two things that Windows has, that Go needs, and that Wine lacks. packaging/check builds this as
// bcryptprimitives.dll in a Wine prefix of its own. It is no part of what is shipped.
//
// ProcessPrng is missing in Wine 8.0. The ioctl SIO_UDP_NETRESET, without which Go opens no UDP
// socket, is missing up to 10.0. It only turns off reports of an unreachable network.
#include <winsock2.h>
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) {
	return RtlGenRandom(to, size);
}

static int WINAPI ioctl(SOCKET s, DWORD code, void *in, DWORD in_size, void *out, DWORD out_size, DWORD *written,
	WSAOVERLAPPED *overlapped, LPWSAOVERLAPPED_COMPLETION_ROUTINE done) {
	const DWORD udp_netreset = _WSAIOW(IOC_VENDOR, 15);
	return code == udp_netreset ? 0 : WSAIoctl(s, code, in, in_size, out, out_size, written, overlapped, done);
}

static FARPROC WINAPI look_up(HMODULE module, LPCSTR name) {
	return !IS_INTRESOURCE(name) && lstrcmpA(name, "WSAIoctl") == 0 ? (FARPROC)ioctl : GetProcAddress(module, name);
}

// Go loads this library first of all, and later finds WSAIoctl through its import of GetProcAddress.
BOOL WINAPI DllMain(HINSTANCE self, DWORD why, void *reserved) {
	if (why != DLL_PROCESS_ATTACH) {
		return TRUE;
	}
	BYTE *program = (BYTE *)GetModuleHandleA(NULL);
	IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
	IMAGE_DATA_DIRECTORY imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
	void **slots = (void **)(program + imports.VirtualAddress);
	for (DWORD i = 0, was; i < imports.Size / sizeof *slots; i++) {
		if (slots[i] == (void *)GetProcAddress && VirtualProtect(&slots[i], sizeof *slots, PAGE_READWRITE, &was)) {
			slots[i] = (void *)look_up;
		}
	}
	return TRUE;
}
