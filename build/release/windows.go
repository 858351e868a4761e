package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// withResources copies a Windows executable, adding its icon, version and manifest.
func (r release) withResources(to io.Writer, executable, name string) error {
	const wailsIconID = 3
	picture, err := os.Open("build/icon.png")
	if err != nil {
		return err
	}
	defer picture.Close()
	image, err := png.Decode(picture)
	if err != nil {
		return err
	}
	icon, err := winres.NewIconFromResizedImage(image, []int{256, 64, 48, 32, 24, 16})
	if err != nil {
		return err
	}
	var info version.Info
	for key, value := range map[string]string{
		version.ProductName: "Talekeep", version.FileDescription: "Talekeep", version.OriginalFilename: name, version.LegalCopyright: "MIT License",
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return err
		}
	}
	info.SetFileVersion(r.version)
	info.SetProductVersion(r.version)

	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true, UseCommonControlsV6: true,
	})
	plain, err := os.Open(executable)
	if err != nil {
		return err
	}
	defer plain.Close()
	return cmp.Or(resources.SetIcon(winres.ID(wailsIconID), icon), resources.WriteToEXE(to, plain))
}

// Microsoft's C++ runtime, which llama.cpp imports and a fresh Windows lacks, as conda-forge packs it.
const (
	cppVersion, cppBuild = "14.51.36247", "habf1de7_41"

	cppDir     = cache + "/vc14_runtime-" + cppVersion
	cppLicence = cppDir + "/LICENSE.TXT"
)

// cppRuntime returns the DLLs, once they are fetched and have their pinned hashes.
func cppRuntime() ([]string, error) {
	if _, err := os.Stat(cppLicence); err != nil {
		if err := fetchCppRuntime(); err != nil {
			return nil, fmt.Errorf("cannot fetch the C++ runtime for Windows: %w", err)
		}
	}
	var paths []string
	for _, dll := range []struct{ name, digest string }{
		{"msvcp140.dll", "7c26614e1d733892c2deac7e245ce115504b1d80592dd0a01b08e3e5a55f89ca"},
		{"vcruntime140.dll", "d1f4225df2cd877dbf130d5668a021dce3f94118455ff5ec952061c30afc9ce7"},
		{"vcruntime140_1.dll", "a7146c08f89fe5b04541ab507cdb59ff7b44534d4ba3c668a426c6450a03434e"},
	} {
		path := filepath.Join(cppDir, dll.name)
		if digest, _ := digestOf(path); digest != dll.digest {
			return nil, fmt.Errorf("%s is not the pinned file: delete its folder and try again", path)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func fetchCppRuntime() error {
	fmt.Fprintln(os.Stderr, "Fetching the C++ runtime for Windows, vc14_runtime", cppVersion)
	prefix, err := filepath.Abs(cppDir)
	if err = cmp.Or(err, os.RemoveAll(cppDir)); err != nil {
		return err
	}
	mamba := exec.Command("micromamba", "create", "-q", "-y", "--platform", "win-64", "--no-deps", "-p", prefix,
		"--override-channels", "-c", "conda-forge", "vc14_runtime="+cppVersion+"="+cppBuild)
	mamba.Stderr = os.Stderr
	if err := mamba.Run(); errors.Is(err, exec.ErrNotFound) {
		return errors.New("micromamba is missing: install it (mamba.readthedocs.io), or build with SYSTEMS=linux")
	} else if err != nil {
		return err
	}
	// The licence is in the package but is not installed with it.
	var record struct {
		Dir string `json:"extracted_package_dir"`
	}
	data, err := os.ReadFile(filepath.Join(cppDir, "conda-meta", "vc14_runtime-"+cppVersion+"-"+cppBuild+".json"))
	if err = cmp.Or(err, json.Unmarshal(data, &record)); err != nil {
		return err
	}
	licence, err := os.ReadFile(filepath.Join(record.Dir, "info", "licenses", "LICENSE.TXT"))
	if err != nil {
		return err
	}
	return os.WriteFile(cppLicence, licence, 0o644)
}
